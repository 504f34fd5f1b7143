package dev.referent.chinese.internal.distance;

import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;

/** Two phrases of one document, in reading order: all that a distance function may look at. */
public record PhrasePair(Analysis analysis, Gazetteer gazetteer, Phrase earlier, Phrase later) {
  public int sentencesApart() {
    return Math.abs(
        analysis.token(later.head()).sentence() - analysis.token(earlier.head()).sentence());
  }

  public boolean hasPronoun() {
    return earlier.isPronoun() || later.isPronoun();
  }

  public boolean bothNames() {
    return earlier.isName() && later.isName();
  }
}
