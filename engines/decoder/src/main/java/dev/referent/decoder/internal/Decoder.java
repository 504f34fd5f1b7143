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
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.cast.Cast;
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
  private final Designators designators;
  private final List<LinkedMention> linked = new ArrayList<>();
  private final List<Explanation> explanations = new ArrayList<>();

  public Decoder(Language language, Analysis analysis, Decision tuned, LinkOptions options) {
    this.language = language;
    this.analysis = analysis;
    calibration = tuned.calibration();
    threshold = options.threshold().orElse(tuned.threshold());
    this.options = options;
    constraints = Constraint.inForce(options);
    identities = new Identities(language, analysis, options.known(), constraints);
    designators = new Designators(analysis);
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
              designators,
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
    float[] chances = Softmax.of(choice.scores);
    IntFunction<Span> offered = offer -> choice.offers.get(offer).antecedent().span();
    List<Rival> rivals =
        Rival.likeliest(
            Rival.among(choice.offers.size(), offer -> choice.offers.get(offer).entity(), chances));
    double probability = rivals.isEmpty() ? 0 : rivals.get(0).probability(calibration);
    Offer<M> chosen =
        rivals.isEmpty() || probability < threshold
            ? null
            : choice.offers.get(rivals.get(0).offer());

    if (options.explain()) {
      explanations.add(explanation(mention, choice, rivals));
    }

    linked.add(
        new LinkedMention(
            mention.span(),
            mention.phrase(),
            chosen == null ? -1 : chosen.position(),
            probability,
            mention.standsAlone(),
            choice.subtype,
            Rival.kept(rivals, offered, calibration),
            Leaning.of(offered, chances)));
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
    settlement.partContrasts(calibration, threshold);
    settlement.followCues();
    if (!linked.isEmpty() && Cast.isDue(analysis)) {
      settlement.settleCast(calibration, threshold);
    }
    if (options.threshold().isEmpty() && groups != null) {
      settlement.linkPlurals(threshold, groups);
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
                        choice.offers.get(rival.offer()).antecedent().span(),
                        choice.scores[rival.offer()],
                        rival.probability(calibration),
                        choice.shares.apply(rival.offer())))
            .toList());
  }
}
