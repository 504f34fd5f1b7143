package dev.referent.english.internal.lexicon;

import dev.referent.core.internal.analysis.Word;
import dev.referent.learning.internal.Features;

/** What the spelling and the word lists say about a word, for the tagger and parser. */
final class SpellingFeatures {
  private SpellingFeatures() {}

  static Features of(Word word, WordNet wordNet) {
    String lower = word.lower();
    Features features = new Features();
    features.add("word", lower);
    features.add("shape", word.shape());
    features.add("prefix", lower.substring(0, Math.min(2, lower.length())));
    for (int length = 1; length <= 3 && length < lower.length(); length++) {
      features.add("suffix", lower.substring(lower.length() - length));
    }
    features.add("noun", word.sense());
    features.add("verb", wordNet.broadClass(WordNet.Part.VERB, lower));
    int forms = 0;
    for (WordNet.Part part : WordNet.Part.values()) {
      forms =
          forms * 4
              + (wordNet.hasLemma(part, lower) ? 1 : 0)
              + (wordNet.uninflected(part, lower) != null ? 2 : 0);
    }
    features.add("forms", forms);
    if (word.isCapitalized()) {
      features.add("lists", word.nameLists());
    }
    return features;
  }
}
