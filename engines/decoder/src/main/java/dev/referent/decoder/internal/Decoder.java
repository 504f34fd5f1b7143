package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.cast.Cast;
import dev.referent.decoder.internal.cast.Leaning;
import dev.referent.learning.internal.Calibration;
import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes one document's mentions from left to right, and joins each to its likeliest entity. For
 * each mention an engine asks which antecedents are {@link #admitted}, scores those, and calls
 * {@link #place}.
 */
public final class Decoder<M extends Mentioned> {
  private static final int KEPT_RIVALS = 5;
  private static final double NEGLIGIBLE_PROBABILITY = 0.01;

  /**
   * What an engine makes of a mention.
   *
   * @param scores one for each offer, and a last one for a new entity
   * @param subtype the scheme's label for the mention's type, if the model knows such labels
   * @param shares what makes up an offer's score, the largest in size first
   */
  public record Choice<M extends Mentioned>(
      List<? extends Offer<M>> offers,
      float[] scores,
      @Nullable String subtype,
      IntFunction<List<Explanation.Contribution>> shares) {}

  private final Language language;
  private final Analysis analysis;
  private final Calibration calibration;
  private final double threshold;
  private final LinkOptions options;
  private final Set<Constraint> constraints;
  private final Identities identities;
  private final List<LinkedMention> linked = new ArrayList<>();
  private final List<Explanation> explanations = new ArrayList<>();
  private final List<Leaning> leanings = new ArrayList<>();

  public Decoder(Language language, Analysis analysis, Decision tuned, LinkOptions options) {
    this.language = language;
    this.analysis = analysis;
    calibration = tuned.calibration();
    threshold = options.threshold().orElse(tuned.threshold());
    this.options = options;
    constraints = Constraint.inForce(options);
    identities = new Identities(language, analysis, options.known(), constraints);
  }

  /** Which offers no constraint bars for this mention. */
  public Predicate<Offer<M>> admitted(M anaphor) {
    Phrase phrase = anaphor.phrase();
    Identity identity = identities.of(anaphor);
    Identity speaker = identities.speakerOf(phrase);
    EntityType type = NamedKinds.of(language, analysis, anaphor);
    List<Constraint.Bar> bars = new ArrayList<>();
    for (Constraint constraint : constraints) {
      if (constraint.concerns.test(phrase)) {
        bars.add(constraint.bar);
      }
    }
    return offer -> {
      Identity other = offer.entity().identity;
      if (identity != null && other != null) {
        return identity.equals(other);
      }
      Link link =
          new Link(
              language,
              analysis,
              phrase,
              type,
              offer.antecedent().phrase(),
              offer.entity(),
              speaker);
      for (Constraint.Bar bar : bars) {
        if (bar.bars(link)) {
          return false;
        }
      }
      return true;
    };
  }

  /** Decides about the next mention, and returns its entity. */
  public EntityState<M> place(M mention, Choice<M> choice) {
    Interruption.check();
    List<Rival> rivals = Rival.among(choice.offers, choice.scores);
    rivals = rivals.subList(0, Math.min(KEPT_RIVALS, rivals.size()));
    double probability = rivals.isEmpty() ? 0 : probability(rivals.get(0));
    Offer<M> chosen =
        rivals.isEmpty() || probability < threshold
            ? null
            : choice.offers.get(rivals.get(0).offer());
    if (Cast.isDue(analysis)) {
      leanings.add(
          Leaning.of(offer -> choice.offers.get(offer).position(), Softmax.of(choice.scores)));
    }
    if (options.explain()) {
      explanations.add(explanation(mention, choice, rivals));
    }
    List<LinkedMention.Rival> kept = new ArrayList<>(1);
    for (Rival rival : rivals) {
      float chance = (float) probability(rival);
      if (chance < NEGLIGIBLE_PROBABILITY) {
        break;
      }
      kept.add(new LinkedMention.Rival(antecedent(choice, rival), chance));
    }
    linked.add(
        new LinkedMention(
            mention.span(),
            mention.phrase(),
            chosen == null ? -1 : chosen.position(),
            probability,
            mention.standsAlone(),
            choice.subtype,
            List.copyOf(kept)));
    EntityState<M> entity =
        chosen == null ? new EntityState<>(mention) : chosen.entity().add(mention);
    if (entity.identity == null) {
      entity.identity = identities.of(mention);
    }
    return entity;
  }

  /** How many mentions have been placed. */
  public int size() {
    return linked.size();
  }

  /** For an engine that finds no groups, so that a rule does. */
  public Links finish() {
    return finish(null);
  }

  /** Takes the groups that the engine found, by the position of the plural. */
  public Links finish(@Nullable Map<Integer, Membership> groups) {
    Settlement settlement = new Settlement(language, analysis, constraints, linked);
    settlement.followCues();
    if (!leanings.isEmpty()) {
      settlement.settleCast(new Redecoding(leanings, calibration, threshold));
    }
    return settlement.finish(identities, options, explanations, groups);
  }

  private Explanation explanation(M mention, Choice<M> choice, List<Rival> rivals) {
    return new Reasons(
        mention.span(),
        choice.scores[choice.offers.size()],
        rivals.stream()
            .<Explanation.Rival>map(
                rival ->
                    new Reasons.Scored(
                        antecedent(choice, rival),
                        choice.scores[rival.offer()],
                        probability(rival),
                        choice.shares.apply(rival.offer())))
            .toList());
  }

  private Span antecedent(Choice<M> choice, Rival rival) {
    return choice.offers.get(rival.offer()).antecedent().span();
  }

  private double probability(Rival rival) {
    return calibration.probability(rival.logOdds());
  }
}
