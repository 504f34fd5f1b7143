package dev.referent.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.core.Document;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
  private static final List<String> WORDS =
      List.of("a", "Ines", "_", "-", "(1)", "#", "|", "🙂", "他", "=");
  private static final List<String> AWKWARD =
      List.of(
          "", " ", "a\tb", "a\n\n#end document\n", "\r", "\n# newdoc", "\u001B[0m", "\u2028", "#");

  @Property(seed = "1", tries = 300)
  void wordsSpeakersAndClustersSurvive(@ForAll long seed, @ForAll("tokenFormats") Format format)
      throws IOException {
    Sample original = Sample.read(Format.JSONL, randomLine(new Random(seed), WORDS));
    List<String> dropped = new ArrayList<>();
    SourceDocument copy = Sample.read(format, original.convert(format, dropped)).only();
    assertThat(copy.document()).isEqualTo(original.only().document());
    if (dropped.isEmpty()) {
      assertThat(clusters(copy)).isEqualTo(clusters(original.only()));
    }
    assertThat(clusters(copy))
        .allMatch(
            kept -> clusters(original.only()).stream().anyMatch(all -> all.containsAll(kept)));
    assertThat(copy.warnings()).isEmpty();
  }

  @Property(seed = "2", tries = 300)
  void awkwardStringsCannotBreakAFormat(@ForAll long seed, @ForAll("tokenFormats") Format format)
      throws IOException {
    Sample original = Sample.read(Format.JSONL, randomLine(new Random(seed), AWKWARD));
    Document copy = Sample.read(format, original.convert(format)).only().document();
    assertThat(lengths(copy)).isEqualTo(lengths(original.only().document()));
  }

  @Provide
  Arbitrary<Format> tokenFormats() {
    return Arbitraries.of(Format.JSONL, Format.CONLL, Format.CONLLU);
  }

  private static List<Integer> lengths(Document document) {
    return document.sentences().orElseThrow().stream().map(List::size).toList();
  }

  private static Set<Set<LabelledMention>> clusters(SourceDocument document) {
    return document.response().stream()
        .map(entity -> Set.copyOf(entity.mentions()))
        .collect(Collectors.toSet());
  }

  private static String randomLine(Random random, List<String> strings) {
    Supplier<String> any = () -> strings.get(random.nextInt(strings.size()));
    ObjectNode line = JsonNodeFactory.instance.objectNode().put("doc_key", any.get());
    ArrayNode sentences = line.putArray("sentences");
    ArrayNode speakers = line.putArray("speakers");
    ArrayNode clusters = line.putArray("clusters");
    List<ArrayNode> entities =
        List.of(clusters.addArray(), clusters.addArray(), clusters.addArray());
    int offset = 0;
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      int length = 1 + random.nextInt(6);
      Stream.generate(any).limit(length).forEach(sentences.addArray()::add);
      Collections.nCopies(length, any.get()).forEach(speakers.addArray()::add);
      for (int mentions = random.nextInt(5); mentions > 0; mentions--) {
        int first = random.nextInt(length);
        int last = first + random.nextInt(length - first);
        entities
            .get(random.nextInt(entities.size()))
            .addArray()
            .add(offset + first)
            .add(offset + last);
      }
      offset += length;
    }
    return line.toString();
  }
}
