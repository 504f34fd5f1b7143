package dev.referent.core.internal.engine;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.model.Provenance;
import java.util.List;

/** A loaded model, which serves many threads at once. */
public interface Engine {
  Provenance provenance();

  /** The language as this model was trained to see it, which makes the analysis to link. */
  Language language();

  /** The schemes of a model that has several, the default first. */
  default List<String> schemes() {
    return List.of(provenance().scheme());
  }

  /** The same model in one of its {@link #schemes()}. */
  default Engine inScheme(String scheme) {
    return this;
  }

  /** About how much of a document's time goes to its analysis, for reports of progress. */
  default double analysisShare() {
    return 0.35;
  }

  /** Frees native memory, once the calls under way have ended. */
  default void close() {}

  /** Groups the document's given mentions if it has them, and otherwise finds mentions first. */
  Links link(Analysis analysis, LinkOptions options);
}
