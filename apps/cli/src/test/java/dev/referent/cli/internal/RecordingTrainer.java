package dev.referent.cli.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.AblationStep;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Learns nothing, and writes its job into the provenance. */
final class RecordingTrainer implements Trainer {
  @Override
  public List<String> featureNames() {
    return List.of("head-match", "distance");
  }

  @Override
  public ModelFile train(TrainingJob job) {
    if (job.scheme().equals("refused")) {
      throw new UsageException("this trainer refuses that");
    }
    for (int done = 1; done <= 1000; done++) {
      job.progress().step("examples", done, 1000, "");
    }
    job.progress().step("tuning on " + job.dev().name(), 1, job.dev().documents().size(), "");
    List<String> corpora =
        Stream.of(List.of(job.train()), job.more(), job.auxiliary())
            .flatMap(List::stream)
            .map(c -> c.name() + " (" + c.licence() + ")")
            .toList();
    Map<String, String> settings =
        Map.of("seed", Long.toString(job.seed()), "closest", Boolean.toString(job.closestLink()));
    return new ModelFile(
        new Provenance(
            SameWordEngine.NAME,
            job.language(),
            job.scheme(),
            job.recipe(),
            job.featureChanges(),
            corpora,
            settings),
        new byte[0]);
  }

  @Override
  public List<AblationStep> ablate(TrainingJob job, List<LabelledDocument> heldOut) {
    List<List<List<Span>>> gold =
        heldOut.stream()
            .map(
                d ->
                    d.entities().stream()
                        .map(e -> e.mentions().stream().map(LabelledMention::span).toList())
                        .toList())
            .toList();
    List<List<List<Span>>> apart =
        gold.stream().map(d -> d.stream().flatMap(List::stream).map(List::of).toList()).toList();
    boolean disjoint = Collections.disjoint(job.dev().documents(), heldOut);
    return List.of(
        new AblationStep("Apart", -1, job.recipe() + ", disjoint " + disjoint, apart),
        new AblationStep("+ Gold", 0, "", gold),
        new AblationStep("Apart again", 0, "", apart));
  }
}
