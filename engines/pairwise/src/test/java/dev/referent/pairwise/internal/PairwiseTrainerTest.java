package dev.referent.pairwise.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairwiseTrainerTest {
  private static final PairwiseProvider PROVIDER = new PairwiseProvider();
  private static final Map<String, ModelFile> MODELS = new HashMap<>();
  private static final List<LabelledDocument> UNSEEN = TinyCorpus.of(10, 3).documents();

  private static ModelFile model(String recipe) {
    return MODELS.computeIfAbsent(
        recipe, unseen -> PROVIDER.trainer().train(TinyCorpus.job(recipe, 1)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "paper"})
  void aSavedModelResolvesNewTextOfItsKind(String recipe, @TempDir Path folder) {
    model(recipe).write(folder.resolve("tiny.model"));
    Engine engine = PROVIDER.load(ModelFile.read(folder.resolve("tiny.model")));
    List<List<List<Span>>> predictions =
        UNSEEN.stream()
            .map(
                document ->
                    LinkedMention.spanClusters(
                            engine
                                .link(
                                    engine.language().analyze(document.document()),
                                    LinkOptions.DEFAULT)
                                .mentions())
                        .stream()
                        .filter(cluster -> cluster.size() > 1)
                        .toList())
            .toList();
    assertThat(TinyCorpus.rightEntities(UNSEEN, predictions)).isGreaterThanOrEqualTo(90);
    assertThat(engine.provenance().corpora()).containsExactly("tiny (Apache-2.0)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "paper"})
  void theSeedDecidesEveryByte(String recipe) {
    assertThat(
            Arrays.equals(
                PROVIDER.trainer().train(TinyCorpus.job(recipe, 1)).payload(),
                model(recipe).payload()))
        .isTrue();
    assertThat(
            Arrays.equals(
                PROVIDER.trainer().train(TinyCorpus.job(recipe, 2)).payload(),
                model(recipe).payload()))
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "paper"})
  void explanationsMatchTheLinksAndAddUp(String recipe) {
    Engine engine = PROVIDER.load(model(recipe));
    Document document = UNSEEN.get(0).document();
    Map<Span, Span> links = new HashMap<>();
    Links found =
        engine.link(engine.language().analyze(document), LinkOptions.DEFAULT.explaining());
    found.mentions().stream()
        .filter(mention -> mention.antecedent() >= 0)
        .forEach(
            mention ->
                links.put(mention.span(), found.mentions().get(mention.antecedent()).span()));

    List<Explanation> linked =
        found.explanations().stream().filter(each -> links.containsKey(each.mention())).toList();

    assertThat(
            linked.stream()
                .collect(
                    Collectors.toMap(
                        Explanation::mention, explanation -> explanation.rivals().get(0).span())))
        .isNotEmpty()
        .isEqualTo(links);
    assertThat(linked.stream().flatMap(explanation -> explanation.rivals().stream()))
        .allSatisfy(
            rival ->
                assertThat(
                        rival.contributions().stream()
                            .mapToDouble(Explanation.Contribution::weight)
                            .sum())
                    .isCloseTo(rival.score(), within(0.01)));
  }

  @Test
  void theAblationHasTheRowsOfTableSix() {
    List<AblationStep> steps = PROVIDER.trainer().ablate(TinyCorpus.job("paper", 1), UNSEEN);
    assertThat(steps)
        .extracting(AblationStep::name)
        .containsExactly(
            "String Similarity",
            "+ Semantic Features",
            "+ Apposition",
            "+ Relative Pronoun",
            "+ Distances",
            "+ Learned Features",
            "+ Aligned Modifiers",
            "+ Memorization",
            "+ Predicted Entity Types",
            "Closest-Link in place of Best-Link",
            "Every antecedent as a positive example",
            "No weights for false features");
    assertThat(TinyCorpus.rightEntities(UNSEEN, steps.get(1).predictions()))
        .as("gender tells she from he")
        .isGreaterThan(TinyCorpus.rightEntities(UNSEEN, steps.get(0).predictions()));
  }

  @Test
  void featuresCanBeAddedAndRemovedByName() {
    assertThat(
            PROVIDER
                .trainer()
                .train(TinyCorpus.job("paper", 1, "-alias", "+nesting"))
                .provenance()
                .features())
        .contains("nesting", "head-match")
        .doesNotContain("alias");
    assertThatThrownBy(() -> PROVIDER.trainer().train(TinyCorpus.job("paper", 1, "+alais")))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("alais", "alias");
    assertThatThrownBy(
            () -> PROVIDER.trainer().train(TinyCorpus.job("default", 1, "+anaphoricity")))
        .hasMessageContaining("needs the recipe paper");
  }

  @Test
  void aModelWithAnUnknownFeatureAsksForAnUpgrade() {
    Provenance newer =
        new Provenance(
            "pairwise", "en", "tiny", "default", List.of("telepathy"), List.of(), Map.of());
    assertThatThrownBy(() -> PROVIDER.load(new ModelFile(newer, model("default").payload())))
        .isInstanceOf(ReferentException.class)
        .hasMessageContaining("telepathy", "upgrade");
  }
}
