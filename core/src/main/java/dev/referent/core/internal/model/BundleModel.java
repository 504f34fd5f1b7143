package dev.referent.core.internal.model;

import java.nio.file.Path;

/** Copies a trained model without its analysis model, which the bundled ones share. */
public final class BundleModel {
  private BundleModel() {}

  public static void main(String[] arguments) {
    ModelFile trained = ModelFile.read(Path.of(arguments[0]));
    Payload whole = Payload.of(trained, Integer.MAX_VALUE);
    new ModelFile(
            trained.provenance(),
            new Payload(whole.featureSet(), whole.analysis().byChecksumAlone(), whole.body())
                .toBytes())
        .write(Path.of(arguments[1]));
  }
}
