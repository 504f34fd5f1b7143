package dev.referent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.internal.model.AnalysisReference;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Models that earlier releases wrote predict what they did then. Never edit these expectations. */
class StoredChineseModelsTest {
  private static final String TEXT = "远山建设公司经理周大川对记者说：“我很信任林小梅。”他表示，该公司将聘请她。";

  /** The fixtures share one copy of the analysis model that a user's model embeds. */
  private static Path whole(String fixture, Path folder) {
    ModelFile model = ModelFile.readResource(StoredChineseModelsTest.class, fixture);
    Payload payload = Payload.of(model, 1);
    AnalysisReference analysis =
        AnalysisReference.embedding(
            ModelFile.readResource(StoredChineseModelsTest.class, "format-1-analysis.model")
                .payload());
    Path path = folder.resolve(fixture);
    new ModelFile(
            model.provenance(),
            new Payload(payload.featureSet(), analysis, payload.body()).toBytes())
        .write(path);
    return path;
  }

  @ParameterizedTest
  @CsvFileSource(resources = "stored-predictions.tsv", delimiter = '\t')
  void aStoredModelPredictsTheSame(String fixture, String links, @TempDir Path folder) {
    try (Resolver resolver = Resolver.builder().model(whole(fixture, folder)).build()) {
      assertThat(
              resolver.resolve(TEXT).entities().stream()
                  .flatMap(entity -> entity.mentions().stream())
                  .flatMap(
                      mention ->
                          mention.antecedent().stream()
                              .map(
                                  span ->
                                      mention.start() + "-" + mention.end() + ">" + span.start()))
                  .collect(Collectors.joining(" ")))
          .isEqualTo(links);
    }
  }
}
