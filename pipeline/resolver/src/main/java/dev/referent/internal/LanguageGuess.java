package dev.referent.internal;

import java.util.Optional;

/** What language a text seems to be in. Too little evidence counts as English. */
public enum LanguageGuess {
  ENGLISH,
  CHINESE,
  OTHER;

  private static final int LEAST_FOREIGN_LETTERS = 6;
  private static final int LEAST_PROSE_WORDS = 8;
  private static final double LEAST_PROSE_SHARE = 0.125;
  private static final double LEAST_ENGLISH_SHARE = 0.03;

  public static LanguageGuess of(String text) {
    TextSample sample = TextSample.of(text);
    // Two Han characters make about one word. An English sentence that only quotes a
    // Chinese name is told by its function words.
    boolean mostlyHan =
        sample.han > 2 * sample.words + sample.otherLetters && sample.han > 4 * sample.englishWords;
    if (mostlyHan) {
      boolean japanese = 10 * sample.kana > sample.han;
      return japanese ? OTHER : CHINESE;
    }
    int foreignLetters = sample.otherLetters + sample.kana;
    if (foreignLetters >= LEAST_FOREIGN_LETTERS && foreignLetters + sample.han > sample.latin) {
      return OTHER;
    }
    // Lists and headings lack function words in any language, so only prose can be judged.
    boolean prose =
        sample.proseWords >= Math.max(LEAST_PROSE_WORDS, LEAST_PROSE_SHARE * sample.words);
    return prose && sample.englishWords < LEAST_ENGLISH_SHARE * sample.words ? OTHER : ENGLISH;
  }

  /** The language to use where the user named none. */
  public String readAs() {
    return this == CHINESE ? "zh" : "en";
  }

  Optional<String> warningIfReadAs(String language) {
    if (language.equals(CHINESE.readAs())) {
      return this == CHINESE
          ? Optional.empty()
          : Optional.of(
              "the text does not seem to be in Chinese; it was resolved as Chinese, so the result is unreliable");
    }
    if (this == ENGLISH) {
      return Optional.empty();
    }
    return Optional.of(
        (this == CHINESE
                ? "the text seems to be in Chinese"
                : "the text does not seem to be in English")
            + "; it was resolved as English, so the result is unreliable");
  }
}
