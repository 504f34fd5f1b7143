package dev.referent.pairwise.internal;

import dev.referent.core.internal.model.ModelFile;
import java.nio.file.Path;

/** Copies a trained model without its analysis model, which the bundled ones share. */
public final class BundleModel {
  private BundleModel() {}

  public static void main(String[] arguments) {
    ModelFile trained = ModelFile.read(Path.of(arguments[0]));
    PairwisePayload payload = PairwisePayload.of(trained);
    new ModelFile(
            trained.provenance(),
            new PairwisePayload(payload.analysisChecksum(), new byte[0], payload.linker())
                .toBytes())
        .write(Path.of(arguments[1]));
  }
}
