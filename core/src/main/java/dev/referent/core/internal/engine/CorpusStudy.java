package dev.referent.core.internal.engine;

import dev.referent.core.internal.labels.LabelledDocument;
import java.util.List;

/** The experiments of a paper whose system is not trained, which need only one corpus. */
@FunctionalInterface
public interface CorpusStudy {
  /**
   * Wang and Ngai's tables.
   *
   * @param detectors Table 1, with each mention as a cluster of its own
   * @param systems Table 3
   * @param removals Table 4, whose last row has every function
   * @param readings the system as chosen, and then under each other reading of the paper
   */
  record Tables(
      List<AblationStep> detectors,
      List<AblationStep> systems,
      List<AblationStep> removals,
      List<AblationStep> readings) {}

  Tables run(List<LabelledDocument> corpus, List<String> featureChanges);
}
