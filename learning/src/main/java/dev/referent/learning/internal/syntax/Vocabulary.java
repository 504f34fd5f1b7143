package dev.referent.learning.internal.syntax;

import dev.referent.core.internal.analysis.Word;
import dev.referent.learning.internal.Features;

/** What a language knows of its words before the syntax network sees them in a sentence. */
public interface Vocabulary {
  Word word(String spelling);

  Features features(Word word);

  int vectorWidth();

  /** A word's semantic class, given the one that the network predicts. */
  default String semanticClass(Word word, String predicted) {
    return predicted;
  }
}
