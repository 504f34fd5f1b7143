package dev.referent.core.internal.engine;

import dev.referent.core.Setting;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.ModelFile;
import java.util.List;

/** Makes models for one kind of engine. The same job always gives the same bytes. */
public interface Trainer {
  /** The names that {@link TrainingJob#featureChanges()} may add or remove. */
  List<String> featureNames();

  ModelFile train(TrainingJob job);

  /** Goes on from an earlier model, so that a small corpus is enough. */
  default ModelFile adapt(TrainingJob job, ModelFile base) {
    throw new UsageException(Setting.ENGINE, "only the pairwise engine adapts a model");
  }

  /**
   * Reruns the paper's feature study. Each step is tuned on the job's dev documents, and then
   * groups the gold mentions of {@code heldOut}.
   */
  List<AblationStep> ablate(TrainingJob job, List<LabelledDocument> heldOut);
}
