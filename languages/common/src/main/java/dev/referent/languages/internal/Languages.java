package dev.referent.languages.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.model.AnalysisReference;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.english.internal.English;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that Referent reads. Naming one loads nothing of another. */
public enum Languages {
  EN(List.of("gum", "ontonotes", "litbank")) {
    @Override
    public byte[] bundledAnalysis() {
      return English.bundledModel().payload();
    }

    @Override
    public Language bundled() {
      return English.bundled();
    }

    @Override
    public Language open(byte[] analysisModel) {
      return new English(analysisModel);
    }
  },

  ZH(List.of(Chinese.SCHEME)) {
    @Override
    public byte[] bundledAnalysis() {
      return Chinese.bundledModel().payload();
    }

    @Override
    public Language bundled() {
      return Chinese.bundled();
    }

    @Override
    public Language open(byte[] analysisModel) {
      return new Chinese(analysisModel);
    }
  };

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> schemes;

  Languages(List<String> schemes) {
    this.schemes = schemes;
  }

  public static Optional<Languages> withCode(String code) {
    return Stream.of(values())
        .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(code))
        .findFirst();
  }

  /** For a code that Referent itself gave out. */
  public static Language bundled(String code) {
    return withCode(code).orElseThrow().bundled();
  }

  /** The language that a stored model was trained on. */
  public static Language of(ModelFile model, AnalysisReference analysis) {
    String code = model.provenance().language();
    Languages language =
        withCode(code)
            .orElseThrow(
                () ->
                    model.problem(
                        "the model is for the language "
                            + code
                            + ", which this Referent lacks; upgrade Referent"));
    return analysis.open(model, language::bundled, language::open);
  }

  /** Those with a bundled model, the default first. */
  public List<String> schemes() {
    return schemes;
  }

  public abstract byte[] bundledAnalysis();

  public abstract Language bundled();

  public abstract Language open(byte[] analysisModel);
}
