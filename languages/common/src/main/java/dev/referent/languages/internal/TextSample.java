package dev.referent.languages.internal;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counts of letters and words in a few stretches of a text, at a cost that has a bound. */
public final class TextSample {
  private static final int STRETCHES = 8;
  private static final int STRETCH_LENGTH = 1000;
  private static final Pattern LATIN_WORD = Pattern.compile("[\\p{IsLatin}\\p{M}]+");

  private final Map<UnicodeScript, Integer> letters = new EnumMap<>(UnicodeScript.class);
  private final List<String> latinWords = new ArrayList<>();
  private int proseWords;

  private TextSample() {}

  public static TextSample of(String text) {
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

  public int letters() {
    return letters.values().stream().mapToInt(Integer::intValue).sum();
  }

  public int letters(UnicodeScript script) {
    return letters.getOrDefault(script, 0);
  }

  public int latinWords() {
    return latinWords.size();
  }

  /** How many of the Latin words are among these, which are in lower case. */
  public long uses(Set<String> words) {
    return latinWords.stream().filter(words::contains).count();
  }

  /** Lower-case Latin words that follow another, with only a space between. */
  public int proseWords() {
    return proseWords;
  }

  private void add(String stretch) {
    stretch
        .codePoints()
        .filter(Character::isLetter)
        .mapToObj(letter -> letter <= 'z' ? UnicodeScript.LATIN : UnicodeScript.of(letter))
        .filter(script -> script != UnicodeScript.COMMON)
        .forEach(script -> letters.merge(script, 1, Integer::sum));
    Matcher word = LATIN_WORD.matcher(stretch);
    int proseGoesOnAt = -1;
    while (word.find()) {
      latinWords.add(word.group().toLowerCase(Locale.ROOT));
      if (Character.isLowerCase(stretch.charAt(word.start()))) {
        proseWords += word.start() == proseGoesOnAt ? 1 : 0;
        proseGoesOnAt = stretch.startsWith(" ", word.end()) ? word.end() + 1 : -1;
      }
    }
  }
}
