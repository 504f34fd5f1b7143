package dev.referent.core.internal.model;

import dev.referent.core.internal.analysis.Language;
import java.util.function.Function;
import java.util.function.Supplier;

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

  public <L extends Language> L open(
      ModelFile owner, Supplier<L> bundled, Function<byte[], L> embedded) {
    L language = content.length == 0 ? bundled.get() : embedded.apply(content);
    if (language.checksum() != checksum) {
      throw owner.problem(
          "the model was trained with another analysis model than this Referent bundles");
    }
    return language;
  }
}
