package dev.referent.languages.internal;

import java.util.Optional;

/**
 * What language a text seems to be in.
 *
 * @param language the one with the most evidence, or the fallback where none is possible
 * @param possible whether the text could be in that language
 */
public record LanguageGuess(LanguageProvider language, boolean possible) {
  public static LanguageGuess of(String text) {
    TextSample sample = TextSample.of(text);
    LanguageProvider best = Languages.fallback();
    double most = -1;
    for (LanguageProvider language : Languages.all()) {
      double evidence = language.evidence(sample).orElse(-1);
      if (evidence > most) {
        best = language;
        most = evidence;
      }
    }
    return new LanguageGuess(best, most >= 0);
  }

  /** The code of the language to use where the user named none. */
  public String readAs() {
    return language.code();
  }

  public Optional<String> warningIfReadAs(String code) {
    if (possible && code.equals(language.code())) {
      return Optional.empty();
    }
    String used = Languages.named(code).name();
    // The fallback also wins where there is no sign of it.
    String doubt =
        possible && !language.isFallback()
            ? "seems to be in " + language.name()
            : "does not seem to be in " + used;
    return Optional.of(
        "the text " + doubt + "; it was resolved as " + used + ", so the result is unreliable");
  }
}
