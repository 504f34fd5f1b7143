package dev.referent.languages.internal.rewriting;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What an entity's pronouns are replaced by.
 *
 * @param words as they would stand in the middle of a sentence
 * @param ordinaryStart whether the first word takes a capital at the start of a sentence
 * @param source null for a name that the user gave, and for a group
 * @param group whether the words list the names of a group's members
 */
public record Naming(String words, boolean ordinaryStart, @Nullable Source source, boolean group) {
  public Naming(String words, boolean ordinaryStart, @Nullable Source source) {
    this(words, ordinaryStart, source, false);
  }

  /** As they would stand at the start of a sentence. */
  public String capitalized() {
    int rest = ordinaryStart ? words.offsetByCodePoints(0, 1) : 0;
    return words.substring(0, rest).toUpperCase(Locale.ROOT) + words.substring(rest);
  }

  public boolean isName() {
    return source == null || source.rank() == Source.Rank.NAME;
  }
}
