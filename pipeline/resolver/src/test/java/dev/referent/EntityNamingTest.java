package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the real models call an entity. */
class EntityNamingTest {
  private static final Resolver RESOLVER = Resolver.create();

  @ParameterizedTest
  @CsvSource({"王芳留在乡下。她很高兴。, 王芳", "李强周三去了北京。他很高兴。, 李强"})
  void aNameEndsWithItsMentionThoughTheWordGoesOn(String text, String name) {
    assertThat(RESOLVER.resolve(text).entities()).extracting(Entity::name).containsExactly(name);
  }

  @Test
  void aFormOfAddressIsNoAlias() {
    String text = "Tomas Reed met Mr. and Mrs. Vale.";
    List<List<Span>> clusters = List.of(List.of(new Span(0, 10), new Span(15, 18)));

    assertThat(RESOLVER.fromClusters(Document.of(text), clusters).entities().get(0).aliases())
        .isEmpty();
  }

  @Provide
  Arbitrary<String> texts() {
    Stream<List<String>> parts =
        Stream.of(
            List.of("王芳", "李强", "伊莱", "张建\n国", "该局局长孙伟", "Mrs Clay ", "Anne\r\n  Elliot "),
            List.of("留", "周三", "和", "啦", "说明天", "united ", "herself "),
            List.of("在乡下。她很高兴。", "去了北京，他笑了。", "in the plan. She left."));
    return parts
        .map(Arbitraries::of)
        .reduce((start, rest) -> start.flatMap(first -> rest.map(first::concat)))
        .orElseThrow();
  }

  @Property(tries = 40, seed = "11")
  void everyNameIsMadeOfTheCharactersOfOneOfItsMentions(@ForAll("texts") String text) {
    Resolution result = RESOLVER.resolve(text, Options.defaults().withSingletons(true));
    assertThat(result.entities()).isNotEmpty();
    for (Entity entity : result.entities()) {
      assertThat(Stream.concat(Stream.of(entity.name()), entity.aliases().stream()))
          .allSatisfy(
              name ->
                  assertThat(entity.mentions())
                      .anyMatch(mention -> unspaced(mention.text()).contains(unspaced(name))));
    }
  }

  private static String unspaced(String words) {
    return words.replaceAll("\\s", "");
  }
}
