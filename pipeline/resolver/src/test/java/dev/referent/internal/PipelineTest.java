package dev.referent.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.FakeProvider;
import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.result.ResolvedDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class PipelineTest {
  private static final Document DOCUMENT = Document.of("Ines sang. She left.");

  private final FakeProvider provider = new FakeProvider();
  private final Pipeline pipeline =
      new Pipeline(
          new Settings("auto", null, null, null, null, 20, null), new Engines(List.of(provider)));

  @Test
  void threadsReleasedTogetherLoadEachModelOnceAndAgree() throws Exception {
    assertThat(provider.loaded).isEmpty();
    int threads = 16;
    CyclicBarrier start = new CyclicBarrier(threads);
    List<Callable<Resolution>> calls = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      Options options = schemeFor(i);
      calls.add(
          () -> {
            start.await();
            return pipeline.resolve(DOCUMENT, options);
          });
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    List<Future<Resolution>> results = pool.invokeAll(calls);
    pool.shutdown();
    for (int i = 0; i < threads; i++) {
      assertThat(results.get(i).get()).isEqualTo(pipeline.resolve(DOCUMENT, schemeFor(i)));
    }
    assertThat(provider.loaded).containsExactlyInAnyOrder("gum", "litbank");
  }

  @Test
  void aDocumentOverTheLimitLoadsNoModel() {
    assertThatThrownBy(() -> pipeline.resolve(Document.of("a".repeat(21)), Options.defaults()))
        .hasMessageContaining("limit of 20");
    assertThat(provider.loaded).isEmpty();
  }

  @Test
  void explanationsAndProvenanceFollowTheOptions() {
    Options options = Options.defaults().withScheme("litbank").withThreshold(0.5);
    assertThat(pipeline.resolve(DOCUMENT, options.withExplanations(true)).explanations())
        .map(Explanation::newEntityScore)
        .containsExactly(0.5);
    assertThat(pipeline.provenance(options).scheme()).isEqualTo("litbank");

    assertThat(provider.loaded).containsExactly("litbank");
  }

  @Test
  void aResolutionKeepsItsSyntaxForRewritingButNoVectors() {
    Analysis kept =
        ResolvedDocument.Basis.of(pipeline.resolve(DOCUMENT, Options.defaults())).analysis();
    assertThat(kept.token(0).relation()).isEqualTo("nsubj");
    assertThat(kept.token(0).context()).isEmpty();
    assertThat(kept.token(0).word().vector()).isEmpty();
  }

  @Test
  void aClassPathWithoutEnginesIsExplained() {
    assertThatThrownBy(() -> new Engines(List.of())).hasMessageContaining("referent-pairwise");
  }

  private static Options schemeFor(int thread) {
    return Options.defaults().withScheme(thread % 2 == 0 ? "gum" : "litbank");
  }
}
