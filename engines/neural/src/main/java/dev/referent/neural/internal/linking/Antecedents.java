package dev.referent.neural.internal.linking;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.decoder.internal.Decoder;
import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Offer;
import dev.referent.neural.internal.scoring.Candidate;
import dev.referent.neural.internal.scoring.LinkScorer;
import dev.referent.neural.internal.scoring.Omission;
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
  private final Subjects subjects;
  private final Memory memory = new Memory();

  public Antecedents(
      Reading reading,
      LinkScorer scorer,
      EntityFit fit,
      Decoder<Candidate> decoder,
      @Nullable Plurals plurals,
      Subjects subjects) {
    this.subjects = subjects;
    this.reading = reading;
    this.scorer = scorer;
    this.fit = fit;
    this.decoder = decoder;
    this.plurals = plurals;
  }

  /** Takes the next window's candidates, and its places where a subject may be left out. */
  public void offerFor(List<Candidate> candidates, List<Omission> omissions) {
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
    omissions.forEach(this::weigh);
    memory.forgetOldest();
  }

  private void weigh(Omission omission) {
    Candidate anaphor = omission.anaphor();
    Shortlist best =
        shortlist(
            anaphor,
            scorer.new Pairs(reading, anaphor),
            offer -> offer.antecedent().last() < anaphor.first());
    subjects.add(omission, best.offers, best.scores);
  }

  private Decoder.Choice<Candidate> choice(Candidate anaphor) {
    LinkScorer.Pairs pairs = scorer.new Pairs(reading, anaphor);
    Shortlist best = shortlist(anaphor, pairs, decoder.admitted(anaphor));
    for (int i = 0; i < best.offers.size(); i++) {
      best.scores[i] += fit.of(best.offers.get(i).entity(), anaphor.phrase());
    }
    return new Decoder.Choice<>(
        best.offers,
        best.scores,
        anaphor.subtype(),
        offer -> shares(anaphor, pairs, best.offers.get(offer)));
  }

  /** There is a score for each offer, and a last one for a new entity. */
  private record Shortlist(List<Placed> offers, float[] scores) {}

  private Shortlist shortlist(
      Candidate anaphor, LinkScorer.Pairs pairs, Predicate<Offer<Candidate>> admitted) {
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
      scores[i] += pairs.fine(kept.get(i).antecedent());
    }
    scores[kept.size()] = anaphor.roles().fresh();
    return new Shortlist(kept, Arrays.copyOf(scores, kept.size() + 1));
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
