package dev.referent.core.internal.model;

import java.nio.ByteBuffer;

/**
 * The content of every engine's model file.
 *
 * @param featureSet rises when anything outside the file would change what the model predicts
 * @param body what only the engine can read
 */
public record Payload(int featureSet, AnalysisReference analysis, ByteBuffer body) {
  public Payload(int featureSet, AnalysisReference analysis, byte[] body) {
    this(featureSet, analysis, ByteBuffer.wrap(body));
  }

  public static Payload of(ModelFile model, int newestFeatureSet) {
    BinaryReader in = model.payloadReader();
    int featureSet = in.getInt();
    if (featureSet > newestFeatureSet) {
      throw model.problem(
          "the model has feature set "
              + featureSet
              + " and this Referent knows up to "
              + newestFeatureSet
              + "; upgrade Referent");
    }
    return new Payload(featureSet, AnalysisReference.read(in), in.getView());
  }

  public byte[] toBytes() {
    return analysis
        .write(new BinaryWriter().putInt(featureSet))
        .putBytes(BinaryReader.copyOf(body))
        .toBytes();
  }
}
