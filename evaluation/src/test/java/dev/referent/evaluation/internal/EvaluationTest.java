package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EvaluationTest {
  private static final Path CORPUS = Path.of("corpus");

  private final Evaluation evaluation =
      new Evaluation(new Scorer(Match.EXACT, false), true, false, false);

  /** Of a system that finds nothing. */
  private Runnable measure(Format format, String content) {
    SourceDocument source =
        new DocumentCursor(
                List.of(Source.STANDARD_INPUT),
                new ByteArrayInputStream(content.getBytes(StandardCharsets.UTF_8)),
                new ReadOptions(format, StandardCharsets.UTF_8, List.of(), 1000, true))
            .next(
                failure -> {
                  throw failure;
                });
    return evaluation.measure(
        source,
        new ResolvedDocument(source.document(), "en", List.of(), List.of()),
        null,
        span -> false,
        label -> Optional.empty());
  }

  @Test
  void countsADocumentOnlyOnceItIsAdded() {
    Runnable addition = measure(Format.JSONL, "{\"text\":\"a b\",\"clusters\":[[[0,1],[2,3]]]}");
    assertThatThrownBy(() -> evaluation.report(CORPUS, false))
        .hasMessageContaining("no document to score");
    addition.run();
    assertThat(evaluation.report(CORPUS, false))
        .contains("1 document,", "Missed links: 1")
        .doesNotContain("Rewriting");
  }

  @Test
  void gapGetsItsOwnMeasureAlone() {
    measure(Format.GAP, "g\tAnn met Eva. She left.\tShe\t13\tAnn\t0\tTRUE\tEva\t8\tFALSE").run();
    assertThat(evaluation.report(CORPUS, false)).startsWith("GAP, 1 pronoun\n");
    assertThat(evaluation.report(CORPUS, true)).contains("feminine").doesNotContain("muc");
  }
}
