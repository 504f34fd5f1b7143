package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.DevScorer;
import dev.referent.core.internal.labels.LabelledDocument;
import java.util.List;

/** Scores a trainer's predictions, computing only the metrics that its measure needs. */
public final class ExactDevScorer implements DevScorer {
  @Override
  public double score(
      Measure measure, List<LabelledDocument> gold, List<List<List<Span>>> predictions) {
    if (gold.size() != predictions.size()) {
      throw new IllegalArgumentException(
          predictions.size() + " predictions for " + gold.size() + " documents");
    }
    boolean conll = measure == Measure.CONLL_WITHOUT_SINGLETONS;
    Scorer scorer = new Scorer(Match.EXACT, !conll);
    Tally muc = Tally.ZERO;
    Tally bCubed = Tally.ZERO;
    Tally ceafE = Tally.ZERO;
    for (int i = 0; i < gold.size(); i++) {
      Overlaps overlaps =
          new Overlaps(
              scorer.match(
                  gold.get(i).entities(), Entities.ofSpans(predictions.get(i)), HeadFinder.NONE));
      bCubed = bCubed.plus(overlaps.bCubed());
      if (conll) {
        muc = muc.plus(overlaps.muc());
        ceafE = ceafE.plus(overlaps.ceafE());
      }
    }
    return (conll ? Score.mean(muc.score(), bCubed.score(), ceafE.score()) : bCubed.score()).f1();
  }
}
