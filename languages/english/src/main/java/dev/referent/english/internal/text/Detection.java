package dev.referent.english.internal.text;

import dev.referent.languages.internal.TextSample;
import dev.referent.languages.internal.Words;
import java.lang.Character.UnicodeScript;
import java.util.OptionalDouble;
import java.util.Set;

/** Tells English from other languages by its letters and its function words. */
public final class Detection {
  private static final Set<String> ONLY_ENGLISH =
      Words.of(
          "the and that it with you she he they this from his him their them its not but have has"
              + " were which who what there would been your our when if about these can"
              + " all some any other more most such than then into after before between among"
              + " through only should could those each both because while where how like");

  /** As common in English, but also words of Dutch, German, Polish and others. */
  private static final Set<String> ALSO_FOREIGN =
      Words.of("of to in is was for on at as by be we i her had are an or my me will");

  private static final double ALSO_FOREIGN_WEIGHT = 0.125;
  private static final int LEAST_FOREIGN_LETTERS = 6;
  private static final int LEAST_PROSE_WORDS = 8;
  private static final double LEAST_PROSE_SHARE = 0.125;
  private static final double LEAST_ENGLISH_SHARE = 0.03;

  private Detection() {}

  public static OptionalDouble evidence(TextSample sample) {
    double english = sample.uses(ONLY_ENGLISH) + ALSO_FOREIGN_WEIGHT * sample.uses(ALSO_FOREIGN);
    int words = sample.latinWords();
    int latin = sample.letters(UnicodeScript.LATIN);
    int han = sample.letters(UnicodeScript.HAN);
    int others = sample.letters() - latin - han;
    // Two Han characters make about one word. A sentence that only quotes a name in them is told
    // by its function words.
    boolean otherScript =
        (han > 2 * words && han > 4 * english)
            || (others >= LEAST_FOREIGN_LETTERS && others + han > latin);
    // Lists and headings lack function words in any language, so only prose can be judged.
    boolean otherProse =
        sample.proseWords() >= Math.max(LEAST_PROSE_WORDS, LEAST_PROSE_SHARE * words)
            && english < LEAST_ENGLISH_SHARE * words;
    return otherScript || otherProse ? OptionalDouble.empty() : OptionalDouble.of(english);
  }
}
