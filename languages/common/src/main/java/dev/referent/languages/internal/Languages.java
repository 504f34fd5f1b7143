package dev.referent.languages.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.model.AnalysisReference;
import dev.referent.core.internal.model.ModelFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The languages on the class path. Naming one loads no model of another. */
public final class Languages {
  // Not the thread's context loader, which in a pool or a container may not see our jars.
  private static final List<LanguageProvider> INSTALLED =
      ServiceLoader.load(LanguageProvider.class, Languages.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .sorted(
              Comparator.comparing((LanguageProvider each) -> !each.isFallback())
                  .thenComparing(LanguageProvider::code))
          .toList();

  private Languages() {}

  /** The fallback first, and then by code. */
  public static List<LanguageProvider> all() {
    if (INSTALLED.isEmpty()) {
      throw new ReferentException("no language is on the class path; add dev.referent:referent");
    }
    return INSTALLED;
  }

  public static List<String> codes() {
    return all().stream().map(LanguageProvider::code).toList();
  }

  /** What a text is read as where nothing tells its language. */
  public static LanguageProvider fallback() {
    return all().get(0);
  }

  public static Optional<LanguageProvider> withCode(String code) {
    return all().stream().filter(each -> each.code().equals(code)).findFirst();
  }

  /** Throws {@link UsageException}, naming the valid values, for an unknown code. */
  public static LanguageProvider named(String code) {
    return withCode(code)
        .orElseThrow(
            () ->
                new UsageException(
                    "unknown language '"
                        + code
                        + "'; valid values: "
                        + String.join(", ", codes())));
  }

  public static Language bundled(String code) {
    return named(code).bundled();
  }

  /** The names of a language's schemes, the default first. */
  public static List<String> schemes(String code) {
    return named(code).schemes().stream().map(Scheme::name).toList();
  }

  /** The language that a stored model was trained on. */
  public static Language of(ModelFile model, AnalysisReference analysis) {
    String code = model.provenance().language();
    LanguageProvider provider =
        withCode(code)
            .orElseThrow(
                () ->
                    model.problem(
                        "the model is for the language "
                            + code
                            + ", which this Referent lacks; upgrade Referent"));
    Language language =
        analysis.content().length == 0 ? provider.bundled() : provider.open(analysis.content());
    if (language.checksum() != analysis.checksum()) {
      throw model.problem(
          "the model was trained with another analysis model than this Referent bundles");
    }
    return language;
  }
}
