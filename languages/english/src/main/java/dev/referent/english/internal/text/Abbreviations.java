package dev.referent.english.internal.text;

import dev.referent.languages.internal.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Words that keep their full stop. */
final class Abbreviations {
  private static final Set<String> BEFORE_NAMES =
      Words.of(
          "mr mrs ms mx messrs mme mlle dr prof rev fr st mt ft gen col maj capt cpt lt sgt cpl adm cmdr gov sen rep pres hon supt insp det");
  private static final Set<String> INSIDE_SENTENCES = Words.of("e.g i.e cf v vs viz approx ca");
  private static final Set<String> BEFORE_NUMBERS =
      Words.of(
          "no nos fig figs vol vols p pp ch chap sec art eq op c b d est jan feb mar apr jun jul aug sep sept oct nov dec");
  private static final Set<String> OTHERS =
      Words.of(
          "etc al inc ltd co corp bros jr sr esq ave blvd rd dept univ assn ph.d eds ibid tel");
  private static final Pattern DOTTED_LETTERS = Pattern.compile("\\p{L}(\\.\\p{L}){1,5}");

  private Abbreviations() {}

  /**
   * Whether a full stop after {@code word} is part of it; {@code next} is the next visible
   * character.
   */
  static boolean keepsStop(String word, int next) {
    String lower = word.toLowerCase(Locale.ROOT);
    boolean capitalized = Character.isUpperCase(word.charAt(0));
    return (capitalized
            && (BEFORE_NAMES.contains(lower) || (word.length() == 1 && !word.equals("I"))))
        || INSIDE_SENTENCES.contains(lower)
        || OTHERS.contains(lower)
        || (BEFORE_NUMBERS.contains(lower) && Character.isDigit(next))
        || DOTTED_LETTERS.matcher(word).matches();
  }

  /** Whether an abbreviation, written with its stop, can also end a sentence. */
  static boolean mayEndSentence(String abbreviation) {
    String lower = abbreviation.substring(0, abbreviation.length() - 1).toLowerCase(Locale.ROOT);
    return !INSIDE_SENTENCES.contains(lower)
        && (!BEFORE_NAMES.contains(lower) || lower.equals("st"));
  }
}
