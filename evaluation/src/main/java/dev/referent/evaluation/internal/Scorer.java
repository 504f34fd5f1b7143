package dev.referent.evaluation.internal;

import dev.referent.core.internal.labels.LabelledEntity;
import java.util.List;

/**
 * Scores one document's response against its key; {@link Scores#plus} adds documents up.
 *
 * <p>Spans may be characters or token numbers, end excluded, so long as both sides use one unit.
 *
 * @param singletons false drops entities of one mention from both sides before matching
 */
public record Scorer(Match match, boolean singletons) {
  public Scores score(List<LabelledEntity> key, List<LabelledEntity> response) {
    return score(key, response, HeadFinder.NONE);
  }

  /**
   * Scores with {@code heads} supplying the head of any mention, on either side, that has none.
   *
   * @throws ReferentException under head match, if a mention is still without a head
   */
  public Scores score(List<LabelledEntity> key, List<LabelledEntity> response, HeadFinder heads) {
    Clusterings all = match(key, response, heads);
    Clusterings counted = match == Match.ALIGNED ? all.matchedOnly() : all;
    Overlaps overlaps = new Overlaps(counted);
    return new Scores(
        overlaps.muc(),
        overlaps.bCubed(),
        overlaps.ceafM(),
        overlaps.ceafE(),
        Blanc.of(counted),
        overlaps.lea(),
        all.mentions());
  }

  Clusterings match(List<LabelledEntity> key, List<LabelledEntity> response, HeadFinder heads) {
    NumberedMentions keySide = NumberedMentions.of(key, singletons);
    NumberedMentions responseSide = NumberedMentions.of(response, singletons);
    int[] partners =
        switch (match) {
          case EXACT -> responseSide.numbersIn(keySide);
          case HEAD -> HeadMatch.partners(keySide.headedBy(heads), responseSide.headedBy(heads));
          case ALIGNED ->
              GreedyAlignment.partners(keySide.headedBy(heads), responseSide.headedBy(heads));
        };
    return Clusterings.of(keySide, responseSide, partners);
  }
}
