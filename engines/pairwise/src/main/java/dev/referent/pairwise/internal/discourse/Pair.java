package dev.referent.pairwise.internal.discourse;

import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Offer;

/**
 * A mention and one candidate antecedent: all that a pair feature may look at.
 *
 * @param compatibleBetween how many mentions between the two agree with the anaphor
 * @param entity what has been linked to the antecedent so far; only the default recipe tracks it
 * @param predictions the output of the paper's two learned classifiers
 */
public record Pair(
    Discourse discourse,
    Markable antecedent,
    Markable anaphor,
    int compatibleBetween,
    EntityState<Markable> entity,
    Predictions predictions)
    implements Offer<Markable> {
  /** The classifiers of the paper's section 3.5, applied to one document. */
  public interface Predictions {
    Predictions NONE =
        new Predictions() {
          @Override
          public boolean isAnaphoric(Markable mention) {
            return false;
          }

          @Override
          public Agreement.Match modifierNamesMatch(Markable antecedent, Markable anaphor) {
            return Agreement.Match.UNKNOWN;
          }
        };

    boolean isAnaphoric(Markable mention);

    /** Unknown unless both mentions are modified by names. */
    Agreement.Match modifierNamesMatch(Markable antecedent, Markable anaphor);
  }

  @Override
  public int position() {
    return antecedent.index();
  }

  public Analysis analysis() {
    return discourse.analysis();
  }

  public boolean hasPronoun() {
    return antecedent.isPronoun() || anaphor.isPronoun();
  }

  public boolean inSameSentence() {
    return antecedent.sentence() == anaphor.sentence();
  }
}
