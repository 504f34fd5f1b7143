package dev.referent.core.internal.engine;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import java.util.List;

/** Scores by exact match, so that a trainer can tune without depending on the metrics. */
public interface DevScorer {
  /** What a trainer may tune for. */
  enum Measure {
    CONLL_WITHOUT_SINGLETONS,
    B_CUBED_WITH_SINGLETONS
  }

  /** F1 in percent. {@code predictions} holds each document's clusters, singletons included. */
  double score(Measure measure, List<LabelledDocument> gold, List<List<List<Span>>> predictions);
}
