package dev.referent.chinese.internal.lexicon;

import dev.referent.learning.internal.lexicon.WordTable;

/** The dictionary's words, all folded, with their classes. */
public record Gazetteer(WordTable table) {
  /** Goes before a last character, for what the words that end in it mostly are. */
  public static final String ENDING = "…";

  private static final int LONGEST_WORD = 12;

  public Entry entry(String word) {
    int[] values = table.get(word);
    return values.length == 0 ? Entry.NONE : new Entry(values[0]);
  }

  /** After its entry, a word lists the hashes of the names that it is short for. */
  public boolean abbreviates(String shorter, String longer) {
    int[] values = table.get(shorter);
    for (int i = 1; i < values.length; i++) {
      if (values[i] == longer.hashCode()) {
        return true;
      }
    }
    return false;
  }

  /** The entry of the word, else of the longest listed word that ends it, else of its ending. */
  public Entry nearest(String word) {
    for (int length = Math.min(word.length(), LONGEST_WORD); length >= 1; length--) {
      if (length > 1 || word.length() == 1) {
        Entry entry = entry(word.substring(word.length() - length));
        if (entry.is(Entry.Flag.COMMON) || (entry.isListed() && length == word.length())) {
          return entry;
        }
      }
    }
    return ending(word);
  }

  /** What the words and names with the same last character mostly are. */
  public Entry ending(String word) {
    return word.isEmpty() ? Entry.NONE : entry(ENDING + word.charAt(word.length() - 1));
  }
}
