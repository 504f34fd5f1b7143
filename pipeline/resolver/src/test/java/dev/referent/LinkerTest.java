package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.KnownEntity;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkerTest {
  private static final Pattern MARK = Pattern.compile("\\[(\\w)(\\d) ([^\\]]+)]");
  private static final Map<String, EntityType> TYPES =
      Map.of(
          "p",
          EntityType.PERSON,
          "o",
          EntityType.ORGANIZATION,
          "l",
          EntityType.PLACE,
          "t",
          EntityType.OBJECT);

  /**
   * From marks such as {@code [p1 Ines]}: a type, the entity's number, and a name or a description.
   */
  private static Resolution marked(String marked) {
    StringBuilder text = new StringBuilder();
    Map<String, List<Mention>> mentions = new LinkedHashMap<>();
    Matcher mark = MARK.matcher(marked);
    while (mark.find()) {
      String words = mark.group(3);
      mark.appendReplacement(text, words);
      Span span = new Span(text.length() - words.length(), text.length());
      List<Mention> own =
          mentions.computeIfAbsent(mark.group(1) + mark.group(2), unseen -> new ArrayList<>());
      own.add(
          new ResolvedMention(
              words,
              span,
              span,
              words.startsWith("a ") ? MentionKind.NOMINAL : MentionKind.NAME,
              own.stream().findFirst().map(Mention::span),
              OptionalDouble.of(0.6)));
    }
    mark.appendTail(text);
    List<Entity> entities = new ArrayList<>();
    mentions.forEach(
        (label, own) -> {
          List<String> names =
              own.stream()
                  .filter(each -> each.kind() == MentionKind.NAME)
                  .map(Mention::text)
                  .distinct()
                  .toList();
          entities.add(
              new ResolvedEntity(
                  entities.size(),
                  Optional.empty(),
                  names.get(0),
                  names.subList(1, names.size()),
                  TYPES.get(label.substring(0, 1)),
                  Optional.empty(),
                  Gender.UNKNOWN,
                  GrammaticalNumber.SINGULAR,
                  own,
                  List.of()));
        });
    return new ResolvedDocument(
        Document.of(text.toString()),
        Character.isIdeographic(text.charAt(0)) ? "zh" : "en",
        entities,
        List.of());
  }

  private static List<LinkedEntity> link(Linker linker, String... documents) {
    Stream.of(documents).forEach(each -> linker.add(each, marked(each)));
    return linker.link();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[o1 Intel] rose. | [o1 Intel Corporation] fell. | Intel Corporation",
        "[o1 Norvik Corp.] rose. | [o1 NORVIK CORPORATION] fell. | Norvik Corp.",
        "[o1 DataForge] rose. | [o1 Data Forge] fell. | Data Forge",
        "The [o1 Harbor Trade Union] ([o1 HTU]) met. | [o1 HTU] voted. | Harbor Trade Union",
        "[p1 Ines Varga] spoke. [p2 Varga] left. | [p1 Dr. Ines Varga] wrote. | Dr. Ines Varga",
        "[o1 華為技術有限公司]成立了。 | [o1 华为]发布了手机。 | 華為技術有限公司",
        "[p1 張建國]來了。 | [p1 张建国]走了。 | 张建国",
        "[p1 John Smith] drills molars in Leeds. | [p1 John Smith] filled molars in Leeds. | John Smith"
      })
  void joinsFormsOfOneName(String one, String other, String name) {
    assertThat(link(Linker.create(), one, other))
        .singleElement()
        .satisfies(
            entity -> {
              assertThat(entity.name()).isEqualTo(name);
              assertThat(entity.documents()).hasSize(2).anyMatch(each -> each.confidence() < 1);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[o1 Intel] makes chips. | [o1 Intel Capital] buys chips.",
        "[o1 Apple] makes watches. | [t1 Apple Watch] leads watches.",
        "[o1 Siemens AG] rose. | [o1 Siemens Ltd] rose.",
        "[p1 Jordan] scored twice. | [l1 Jordan] scored twice.",
        "[p1 John Smith] drills molars. | [p1 John Smith] lost the election.",
        "[p1 Michael Jordan], [p1 a professor], wrote. | [p1 Michael Jordan], [p1 a basketball player], wrote.",
        "[l1 Paris, Texas] grew. | [l1 Paris, France] grew.",
        "[p1 Ines Baker] welds. | [p1 Baker] sang.",
        "[p1 Paul Roy Jr.] rose. | [p1 Paul Roy Sr.] rose.",
        "[p1 张建国]来了。 | [p1 张建军]来了。"
      })
  void keepsLookAlikesApart(String one, String other) {
    assertThat(link(Linker.create(), one, other))
        .extracting(LinkedEntity::id)
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void oneWrongLinkDoesNotSpreadThroughTheCollection() {
    Stream<String> sound =
        IntStream.range(0, 12).mapToObj(i -> (i % 2 == 0 ? "[l1 Norway] " : "[l1 Sweden] ") + i);

    assertThat(
            link(
                Linker.create(),
                Stream.concat(sound, Stream.of("[l1 Norway] and [l1 Sweden]"))
                    .toArray(String[]::new)))
        .extracting(entity -> entity.name() + entity.aliases() + entity.documents().size())
        .containsExactlyInAnyOrder("Norway[]7", "Sweden[]7");
  }

  @Test
  void theOrderOfTheDocumentsChangesNothing() {
    Random random = new Random(1);
    List<String> names =
        List.of(
            "p1 Ines Varga",
            "p2 Varga",
            "p3 Tomas Varga",
            "p4 John Smith",
            "o5 Norvik",
            "o6 Norvik Ltd",
            "o7 Norvik AG",
            "l8 Varga");
    List<String> words = List.of("pumps", "seals", "kilns", "ferries", "goats");
    List<String> documents = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      documents.add(
          i
              + random
                  .ints(2, 0, names.size())
                  .mapToObj(
                      name ->
                          " [" + names.get(name) + "] " + words.get(random.nextInt(words.size())))
                  .collect(Collectors.joining()));
    }
    List<LinkedEntity> table = link(Linker.create(), documents.toArray(String[]::new));

    for (int round = 0; round < 5; round++) {
      Collections.shuffle(documents, random);
      assertThat(link(Linker.create(), documents.toArray(String[]::new))).isEqualTo(table);
    }
  }

  @Test
  void anOldTableKeepsItsRowsAndTellsItsNamesakesApart() {
    String[] old = {
      "[o1 Intel] rose.", "[p1 John Smith] drills molars.", "[p1 John Smith] lost the election."
    };
    List<LinkedEntity> before = link(Linker.create(), old);
    List<LinkedEntity> after =
        link(
            Linker.create().extend(before),
            old[0],
            "[o1 Intel Corporation] fell.",
            "[p1 John Smith] won the election.");

    assertThat(after)
        .extracting(LinkedEntity::id)
        .containsExactlyInAnyOrderElementsOf(before.stream().map(LinkedEntity::id).toList());
    assertThat(after)
        .extracting(
            entity ->
                entity.name()
                    + entity.documents().stream()
                        .map(each -> each.docKey().replaceAll(".*] ", ""))
                        .toList())
        .containsExactlyInAnyOrder(
            "Intel[fell., rose.]",
            "John Smith[drills molars.]",
            "John Smith[lost the election., won the election.]");
  }

  @Test
  void aUsersOwnListSaysWhichNamesAreWhose() {
    Linker linker =
        Linker.create().addKnown(List.of(new KnownEntity("Q1", "Alphabet", List.of("Google"))));

    assertThat(link(linker, "[o1 Google] rose."))
        .extracting(entity -> entity.id() + entity.name() + entity.documents().size())
        .containsExactly("Q1Alphabet1");
    assertThatThrownBy(linker::link).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aHigherConfidenceMakesFewerJoins() {
    assertThat(link(Linker.create(1), "[o1 Intel] rose.", "[o1 Intel] fell.")).hasSize(2);
    assertThatThrownBy(() -> Linker.create(2)).hasMessageContaining("from 0 to 1");
  }
}
