package dev.referent.pairwise.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.result.LinkedMention;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Models that earlier releases wrote predict what they did then. Never edit these expectations. */
class StoredModelsTest {
  private static final String TEXT =
      "Mr. Tomas Reyl sold a pump to Ines, a welder. \"I like it,\" she said.\nHe thanked her, but the pump broke.";

  // A shared constraint applies to stored models too. This one came later, and would hide a score.
  private static final LinkOptions AS_RECORDED =
      new LinkOptions(
          OptionalDouble.empty(),
          OptionalDouble.empty(),
          KnownNames.NONE,
          Set.of("quoted-speaker"),
          false);

  @ParameterizedTest
  @CsvFileSource(resources = "stored-predictions.tsv", delimiter = '\t')
  void aStoredModelPredictsTheSame(
      String file, String mentions, String links, String probabilities) {
    Engine engine =
        new PairwiseProvider().load(ModelFile.readResource(StoredModelsTest.class, file));
    Document document = Document.of(TEXT);
    if (mentions.equals("given")) {
      document =
          document.withMentions(
              Pattern.compile("Mr. Tomas Reyl|(a|the) pump|Ines|a welder|\\b(I|it|she|He|her)\\b")
                  .matcher(TEXT)
                  .results()
                  .map(match -> GivenMention.of(new Span(match.start(), match.end())))
                  .toList());
    }

    List<LinkedMention> all =
        engine.link(engine.language().analyze(document), AS_RECORDED).mentions();
    List<LinkedMention> linked =
        LinkedMention.clusters(all).stream()
            .flatMap(List::stream)
            .filter(mention -> mention.antecedent() >= 0)
            .toList();

    assertThat(
            linked.stream()
                .map(
                    mention ->
                        mention.span().start()
                            + "-"
                            + mention.span().end()
                            + ">"
                            + all.get(mention.antecedent()).span().start())
                .collect(Collectors.joining(" ")))
        .isEqualTo(links);
    assertThat(linked.stream().mapToDouble(LinkedMention::probability).toArray())
        .containsExactly(
            Arrays.stream(probabilities.split(" ", -1)).mapToDouble(Double::parseDouble).toArray(),
            within(1e-4));
  }
}
