package dev.referent.neural.internal.linking;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.decoder.internal.Decoder;
import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Offer;
import dev.referent.neural.internal.scoring.Candidate;
import dev.referent.neural.internal.scoring.LinkScorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts each candidate's best antecedents before the decoder, with their scores. */
public final class Antecedents {
  private static final int KEPT = 30;

  private final Reading reading;
  private final LinkScorer scorer;
  private final EntityFit fit;
  private final Decoder<Candidate> decoder;
  private final @Nullable Plurals plurals;
  private final Memory memory = new Memory();

  public Antecedents(
      Reading reading,
      LinkScorer scorer,
      EntityFit fit,
      Decoder<Candidate> decoder,
      @Nullable Plurals plurals) {
    this.reading = reading;
    this.scorer = scorer;
    this.fit = fit;
    this.decoder = decoder;
    this.plurals = plurals;
  }

  /** Takes the next window's candidates. */
  public void offerFor(List<Candidate> candidates) {
    for (Candidate candidate : candidates) {
      Placed placed =
          candidate.crossed()
              ? new Placed(candidate, -1, new EntityState<>(candidate))
              : new Placed(candidate, decoder.size(), decoder.place(candidate, choice(candidate)));
      memory.add(placed);
      if (plurals != null) {
        plurals.next(placed);
      }
    }
    memory.forgetOldest();
  }

  private Decoder.Choice<Candidate> choice(Candidate anaphor) {
    LinkScorer.Pairs pairs = scorer.new Pairs(reading, anaphor);
    Predicate<Offer<Candidate>> admitted = decoder.admitted(anaphor);
    List<Placed> kept = new ArrayList<>();
    float[] scores = new float[KEPT + 1];
    List<Placed> offers = memory.antecedentsFor(anaphor);
    // The nearest first, since they score best, and few others then need the constraints' test.
    for (int i = offers.size() - 1; i >= 0; i--) {
      Placed each = offers.get(i);
      if (each.isCrossed()) {
        continue;
      }
      float coarse = pairs.coarse(each.antecedent());
      int rank = kept.size();
      while (rank > 0 && scores[rank - 1] <= coarse) {
        rank--;
      }
      if (rank < KEPT && admitted.test(each)) {
        System.arraycopy(scores, rank, scores, rank + 1, KEPT - rank);
        scores[rank] = coarse;
        kept.add(rank, each);
        if (kept.size() > KEPT) {
          kept.remove(KEPT);
        }
      }
    }
    for (int i = 0; i < kept.size(); i++) {
      Placed each = kept.get(i);
      scores[i] += pairs.fine(each.antecedent()) + fit.of(each.entity(), anaphor.phrase());
    }
    scores[kept.size()] = anaphor.roles().fresh();
    return new Decoder.Choice<>(
        kept,
        Arrays.copyOf(scores, kept.size() + 1),
        anaphor.subtype(),
        offer -> shares(anaphor, pairs, kept.get(offer)));
  }

  private List<Explanation.Contribution> shares(
      Candidate anaphor, LinkScorer.Pairs pairs, Placed offer) {
    List<Explanation.Contribution> shares =
        new ArrayList<>(pairs.contributions(offer.antecedent()));
    shares.add(
        new Reasons.Share(
            "entity",
            "its names, gender and number so far",
            fit.of(offer.entity(), anaphor.phrase())));
    shares.sort(Comparator.comparingDouble(share -> -Math.abs(share.weight())));
    return shares;
  }
}
