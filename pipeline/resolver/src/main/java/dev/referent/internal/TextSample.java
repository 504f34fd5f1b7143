package dev.referent.internal;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts of letters and words in a few stretches of a text, at a cost that has a bound. */
final class TextSample {
  private static final int STRETCHES = 8;
  private static final int STRETCH_LENGTH = 1000;
  private static final Pattern LATIN_WORD = Pattern.compile("[\\p{IsLatin}\\p{M}]+");
  private static final Set<String> ONLY_ENGLISH =
      words(
          "the and that it with you she he they this from his him their them its not but have has"
              + " were which who what there would been your our when if about these can"
              + " all some any other more most such than then into after before between among"
              + " through only should could those each both because while where how like");

  /** As common in English, but also words of Dutch, German, Polish and others. */
  private static final Set<String> ALSO_FOREIGN =
      words("of to in is was for on at as by be we i her had are an or my me will");

  private static final double ALSO_FOREIGN_WEIGHT = 0.125;

  int latin;
  int han;
  int kana;
  int otherLetters;
  int words;

  /** Lower-case words that follow another, with only a space between. */
  int proseWords;

  double englishWords;

  private TextSample() {}

  static TextSample of(String text) {
    TextSample sample = new TextSample();
    if (text.length() <= STRETCHES * STRETCH_LENGTH) {
      sample.add(text);
      return sample;
    }
    for (int i = 0; i < STRETCHES; i++) {
      int start = i * ((text.length() - STRETCH_LENGTH) / (STRETCHES - 1));
      sample.add(text.substring(start, start + STRETCH_LENGTH));
    }
    return sample;
  }

  private void add(String stretch) {
    stretch.codePoints().filter(Character::isLetter).forEach(this::addLetter);
    Matcher word = LATIN_WORD.matcher(stretch);
    int proseGoesOnAt = -1;
    while (word.find()) {
      words++;
      String folded = word.group().toLowerCase(Locale.ROOT);
      if (ONLY_ENGLISH.contains(folded)) {
        englishWords++;
      } else if (ALSO_FOREIGN.contains(folded)) {
        englishWords += ALSO_FOREIGN_WEIGHT;
      }
      if (Character.isLowerCase(stretch.charAt(word.start()))) {
        proseWords += word.start() == proseGoesOnAt ? 1 : 0;
        proseGoesOnAt = stretch.startsWith(" ", word.end()) ? word.end() + 1 : -1;
      }
    }
  }

  private void addLetter(int letter) {
    switch (letter <= 'z' ? Character.UnicodeScript.LATIN : Character.UnicodeScript.of(letter)) {
      case LATIN -> latin++;
      case HAN -> han++;
      case HIRAGANA, KATAKANA -> kana++;
      case COMMON -> {}
      default -> otherLetters++;
    }
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }
}
