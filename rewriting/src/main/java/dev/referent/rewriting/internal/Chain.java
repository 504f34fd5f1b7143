package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.GivenMention;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.PersonNames;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An entity's mentions, the one to copy, and how surely each of the others means the same. */
final class Chain {
  private static final int NEIGHBOURS = 2;

  private final Entity entity;
  private final List<Phrase> phrases;
  private final List<Optional<Source>> sources;
  private final @Nullable Source best;
  private final boolean namedByUser;
  private final double[] confidences;

  Chain(Entity entity, Language language, Analysis analysis, Grammar grammar, boolean namedByUser) {
    this.entity = entity;
    this.namedByUser = namedByUser;
    phrases =
        entity.mentions().stream()
            .map(mention -> language.describe(analysis, GivenMention.of(mention.span())))
            .toList();
    sources = phrases.stream().map(grammar::source).toList();
    String name = language.plain(entity.name());
    best =
        sources.stream()
            .flatMap(Optional::stream)
            .min(
                Comparator.comparing(Source::rank)
                    .thenComparing(
                        source ->
                            !source.phrase().wording().headPhrase().replace(" ", "").equals(name)
                                || source.rank() != Source.Rank.NAME)
                    .thenComparingInt(
                        source ->
                            analysis.span(source.first(), source.last()).length()
                                * (source.rank() == Source.Rank.NAME
                                        && !source
                                            .phrase()
                                            .wording()
                                            .headPhrase()
                                            .replace(" ", "")
                                            .equals(name)
                                    ? -1
                                    : 1)))
            .orElse(null);
    confidences = confidences();
  }

  Entity entity() {
    return entity;
  }

  Phrase phrase(int mention) {
    return phrases.get(mention);
  }

  @Nullable Source best() {
    return best;
  }

  boolean isNamedByUser() {
    return namedByUser;
  }

  double confidence(int mention) {
    return confidences[mention];
  }

  /** Whether the mention tells a reader as much as the copy would. */
  boolean identifies(int mention) {
    return sources
        .get(mention)
        .filter(
            source ->
                source.rank() == Source.Rank.NAME
                    || (!namedByUser && best != null && best.rank() != Source.Rank.NAME))
        .isPresent();
  }

  /** The mention's own source, if it has the same words as the best. */
  Optional<Source> copyAt(int mention) {
    return sources
        .get(mention)
        .filter(
            source ->
                best != null
                    && source
                        .phrase()
                        .wording()
                        .headPhrase()
                        .equals(best.phrase().wording().headPhrase()));
  }

  /** As in "Ines met Tomas. They argued.", where no one phrase names the group. */
  boolean hasSeveralPeople() {
    return best != null
        && best.phrase().isName()
        && !best.phrase().coordinated()
        && IntStream.range(0, phrases.size())
            .anyMatch(i -> PersonNames.isPersonsName(phrases.get(i)) && !isAnchor(i));
  }

  /**
   * The product of the links' probabilities on the way to the nearest mention with the copy's
   * words. A link's probability is pooled over its entity, so the way may also lead through a
   * neighbour.
   */
  private double[] confidences() {
    List<Mention> mentions = entity.mentions();
    Map<Span, Integer> positions = new HashMap<>();
    double[] sure = new double[mentions.size()];
    int[] antecedents = new int[sure.length];
    for (int i = 0; i < sure.length; i++) {
      positions.put(mentions.get(i).span(), i);
      antecedents[i] = mentions.get(i).antecedent().map(positions::get).orElse(-1);
      double through = antecedents[i] < 0 ? 0 : sure[antecedents[i]];
      for (int other = Math.max(0, i - NEIGHBOURS); other < i; other++) {
        through = Math.max(through, sure[other]);
      }
      sure[i] = isAnchor(i) ? 1 : through * mentions.get(i).probability().orElse(1);
    }
    for (int i = sure.length - 1; i > 0; i--) {
      if (antecedents[i] >= 0) {
        sure[antecedents[i]] =
            Math.max(sure[antecedents[i]], sure[i] * mentions.get(i).probability().orElse(1));
      }
    }
    return sure;
  }

  private boolean isAnchor(int mention) {
    if (namedByUser) {
      return phrases.get(mention).pronoun().isSpeakerOrHearer()
          || phrases.get(mention).isName()
          || entity.mentions().get(mention).probability().isEmpty();
    }
    Wording own = sources.get(mention).map(source -> source.phrase().wording()).orElse(null);
    return own != null
        && best != null
        && (own.headLemma().equals(best.phrase().wording().headLemma())
            || (best.rank() == Source.Rank.NAME
                && phrases.get(mention).isName()
                && best.phrase().wording().headPhrase().contains(own.headPhrase())));
  }
}
