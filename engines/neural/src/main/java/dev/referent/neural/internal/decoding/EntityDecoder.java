package dev.referent.neural.internal.decoding;

import dev.referent.core.Explanation;
import dev.referent.core.Explanation.Contribution;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.Softmax;
import dev.referent.neural.internal.scoring.Candidate;
import dev.referent.neural.internal.scoring.LinkScorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Goes through the candidates from left to right, and joins each to its likeliest entity. */
public final class EntityDecoder {
  private static final int KEPT_ANTECEDENTS = 30;
  private static final int RIVALS = 5;

  /** An entity by its best antecedent, with the probabilities of all its antecedents pooled. */
  private record Rival(Placed antecedent, float score, double pooled) {}

  private final Reading reading;
  private final LinkScorer scorer;
  private final Decision decision;
  private final @Nullable Consumer<Explanation> explanations;
  private final Memory memory = new Memory();
  private final List<LinkedMention> linked = new ArrayList<>();

  public EntityDecoder(
      Reading reading,
      LinkScorer scorer,
      Decision decision,
      @Nullable Consumer<Explanation> explanations) {
    this.reading = reading;
    this.scorer = scorer;
    this.decision = decision;
    this.explanations = explanations;
  }

  /** Takes the next window's candidates. */
  public void add(List<Candidate> candidates) {
    for (Candidate candidate : candidates) {
      memory.add(candidate.crossed() ? new Placed(candidate, -1, new Profile()) : place(candidate));
    }
    memory.forgetOldest();
  }

  public List<LinkedMention> linked() {
    return linked;
  }

  private Placed place(Candidate anaphor) {
    LinkScorer.Pairs pairs = scorer.new Pairs(reading, anaphor);
    List<Rival> rivals = rivals(anaphor, pairs);
    double probability = rivals.isEmpty() ? 0 : probability(rivals.get(0));
    Placed antecedent =
        !rivals.isEmpty() && probability >= decision.threshold() ? rivals.get(0).antecedent : null;
    if (explanations != null) {
      explanations.accept(
          new Reasons(
              anaphor.span(),
              anaphor.roles().fresh(),
              rivals.stream()
                  .limit(RIVALS)
                  .<Explanation.Rival>map(
                      rival ->
                          new Reasons.Scored(
                              rival.antecedent.candidate().span(),
                              rival.score,
                              probability(rival),
                              contributions(anaphor, pairs, rival.antecedent)))
                  .toList()));
    }
    Profile entity = antecedent == null ? new Profile() : antecedent.entity();
    entity.add(anaphor.phrase());
    linked.add(
        new LinkedMention(
            anaphor.span(),
            anaphor.phrase(),
            antecedent == null ? -1 : antecedent.index(),
            probability,
            anaphor.isProbable(),
            anaphor.type()));
    return new Placed(anaphor, linked.size() - 1, entity);
  }

  /** The likeliest first. */
  private List<Rival> rivals(Candidate anaphor, LinkScorer.Pairs pairs) {
    List<Placed> kept = new ArrayList<>();
    float[] scores = new float[KEPT_ANTECEDENTS + 1];
    for (Placed each : memory.antecedentsFor(anaphor)) {
      float coarse = pairs.coarse(each.candidate());
      int rank = kept.size();
      while (rank > 0 && scores[rank - 1] < coarse) {
        rank--;
      }
      if (rank < KEPT_ANTECEDENTS && isPossible(each, anaphor)) {
        System.arraycopy(scores, rank, scores, rank + 1, KEPT_ANTECEDENTS - rank);
        scores[rank] = coarse;
        kept.add(rank, each);
        if (kept.size() > KEPT_ANTECEDENTS) {
          kept.remove(KEPT_ANTECEDENTS);
        }
      }
    }
    for (int i = 0; i < kept.size(); i++) {
      scores[i] += pairs.fine(kept.get(i).candidate()) + kept.get(i).entity().fit(anaphor.phrase());
    }
    scores[kept.size()] = anaphor.roles().fresh();
    float[] probabilities = Softmax.of(Arrays.copyOf(scores, kept.size() + 1));
    Map<Profile, Rival> byEntity = new LinkedHashMap<>();
    for (int i = 0; i < kept.size(); i++) {
      byEntity.merge(
          kept.get(i).entity(),
          new Rival(kept.get(i), scores[i], probabilities[i]),
          (a, b) ->
              new Rival(
                  (a.score >= b.score ? a : b).antecedent,
                  Math.max(a.score, b.score),
                  a.pooled + b.pooled));
    }
    return byEntity.values().stream()
        .sorted(Comparator.comparingDouble(rival -> -rival.pooled))
        .toList();
  }

  private static List<Contribution> contributions(
      Candidate anaphor, LinkScorer.Pairs pairs, Placed antecedent) {
    List<Contribution> shares = new ArrayList<>(pairs.contributions(antecedent.candidate()));
    shares.add(
        new Reasons.Share(
            "entity",
            "its names, gender and number so far",
            antecedent.entity().fit(anaphor.phrase())));
    shares.sort(Comparator.comparingDouble(share -> -Math.abs(share.weight())));
    return shares;
  }

  private boolean isPossible(Placed antecedent, Candidate anaphor) {
    return antecedent.index() >= 0
        && !antecedent
            .entity()
            .excludes(
                anaphor.phrase(),
                reading.sentences()[antecedent.candidate().first()]
                    >= reading.sentences()[anaphor.first()] - 1);
  }

  private double probability(Rival rival) {
    return decision.calibration().probability(Softmax.logOdds(rival.pooled));
  }
}
