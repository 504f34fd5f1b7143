package dev.referent.core.internal.model;

/**
 * The analysis model that a model was trained on.
 *
 * @param content the analysis model itself, so that a later Referent with a better one still
 *     predicts the same. Empty in a bundled model, which ships beside its own.
 */
public record AnalysisReference(int checksum, byte[] content) {
  public static AnalysisReference embedding(byte[] content) {
    return new AnalysisReference(ModelFile.checksum(content), content);
  }

  public static AnalysisReference read(BinaryReader in) {
    return new AnalysisReference(in.getInt(), in.getBytes());
  }

  public BinaryWriter write(BinaryWriter out) {
    return out.putInt(checksum).putBytes(content);
  }

  public AnalysisReference byChecksumAlone() {
    return new AnalysisReference(checksum, new byte[0]);
  }
}
