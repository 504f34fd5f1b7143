package dev.referent.pairwise.internal;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;

/**
 * The content of a pairwise model file.
 *
 * @param analysis the analysis model that the linker was trained on, so that a later Referent with
 *     a better one still predicts the same. Empty in a bundled model, which ships beside its own.
 */
record PairwisePayload(int analysisChecksum, byte[] analysis, byte[] linker) {
  /** Rises when anything outside the file would change what a stored model predicts. */
  private static final int FEATURE_SET_VERSION = 1;

  static PairwisePayload of(ModelFile model) {
    BinaryReader in = new BinaryReader(model.payload());
    int version = in.getInt();
    if (version > FEATURE_SET_VERSION) {
      throw model.problem(
          "the model has feature set "
              + version
              + " and this Referent knows up to "
              + FEATURE_SET_VERSION
              + "; upgrade Referent");
    }
    return new PairwisePayload(in.getInt(), in.getBytes(), in.getBytes());
  }

  byte[] toBytes() {
    return new BinaryWriter()
        .putInt(FEATURE_SET_VERSION)
        .putInt(analysisChecksum)
        .putBytes(analysis)
        .putBytes(linker)
        .toBytes();
  }
}
