package dev.referent.core.internal.model;

/**
 * The content of every engine's model file.
 *
 * @param featureSet rises when anything outside the file would change what the model predicts
 * @param body what only the engine can read
 */
public record Payload(int featureSet, AnalysisReference analysis, byte[] body) {
  public static Payload of(ModelFile model, int newestFeatureSet) {
    BinaryReader in = new BinaryReader(model.payload());
    int featureSet = in.getInt();
    if (featureSet > newestFeatureSet) {
      throw model.problem(
          "the model has feature set "
              + featureSet
              + " and this Referent knows up to "
              + newestFeatureSet
              + "; upgrade Referent");
    }
    return new Payload(featureSet, AnalysisReference.read(in), in.getBytes());
  }

  public byte[] toBytes() {
    return analysis.write(new BinaryWriter().putInt(featureSet)).putBytes(body).toBytes();
  }
}
