package dev.referent.english.internal.rewriting;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adjectives of a country or a language, which keep their capital inside a sentence. */
final class Nationalities {
  private static final int STEM = 4;
  private static final Pattern ENDING = Pattern.compile(".{3,}(?:an|ese|ish|i)");
  private static final Set<String> LANGUAGES =
      Stream.of(Locale.getISOLanguages())
          .map(code -> Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH))
          .collect(Collectors.toUnmodifiableSet());
  private static final Set<String> STEMS =
      Stream.concat(
              Stream.of(Locale.getISOCountries())
                  .map(
                      code ->
                          Locale.forLanguageTag("und-" + code).getDisplayCountry(Locale.ENGLISH)),
              Stream.of("Africa", "America", "Asia", "Britain", "Europe", "Scotland"))
          .filter(name -> name.length() >= STEM)
          .map(name -> name.substring(0, STEM))
          .collect(Collectors.toUnmodifiableSet());

  private Nationalities() {}

  static boolean has(String capitalized) {
    return LANGUAGES.contains(capitalized)
        || (ENDING.matcher(capitalized).matches()
            && STEMS.contains(capitalized.substring(0, STEM)));
  }
}
