package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.GivenMention;
import dev.referent.core.Mention;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.EntityNames;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An entity's mentions, the one to copy, and how surely each of the others means the same. */
final class Chain {
  /** In characters. It keeps the new text in proportion to the old. */
  static final int LONGEST_NAME = 300;

  private final Entity entity;
  private final List<Phrase> phrases = new ArrayList<>();
  private final List<Optional<Source>> sources = new ArrayList<>();
  private final Set<Integer> nameStarts = new HashSet<>();
  private final Set<Integer> nameEnds = new HashSet<>();
  private final @Nullable Source best;
  private final boolean namedByUser;
  private final double[] confidences;

  Chain(Entity entity, Basis basis, Grammar grammar, boolean namedByUser, SecondOpinion second) {
    this.entity = entity;
    this.namedByUser = namedByUser;
    Language language = basis.language();
    Analysis analysis = basis.analysis();
    for (Mention mention : entity.mentions()) {
      Interruption.check();
      Phrase phrase = language.describe(analysis, GivenMention.of(mention.span()));
      phrases.add(phrase);
      if (phrase.isName()) {
        nameStarts.add(phrase.first());
        nameEnds.add(phrase.last());
      }
      sources.add(
          grammar
              .source(phrase, mention.span())
              .filter(
                  source -> analysis.span(source.first(), source.last()).length() <= LONGEST_NAME));
    }
    best = choose(basis, language.plain(entity.name()));
    confidences = Confidences.of(this, analysis, second);
  }

  /**
   * The entity's own name, or else its longest; or else the shortest description with the commonest
   * head, so that one wrong link cannot rename it.
   */
  private @Nullable Source choose(Basis basis, String name) {
    List<Source> all = sources.stream().flatMap(Optional::stream).toList();
    Map<String, Long> uses =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    source -> source.phrase().wording().headLemma(), Collectors.counting()));
    Function<Source, String> words =
        source ->
            source.wording(basis.structure(), basis.analysis().span(source.first(), source.last()));
    ToIntFunction<Source> length = source -> words.apply(source).length();
    Predicate<Source> isOwnName =
        source ->
            basis
                .language()
                .plain(EntityNames.of(basis.analysis(), source.mention(), source.phrase()))
                .equals(name);
    List<Source> names = all.stream().filter(source -> source.rank() == Source.Rank.NAME).toList();
    return names.stream()
        .filter(isOwnName)
        .min(Comparator.comparingInt(length))
        .or(() -> names.stream().max(Comparator.comparingInt(length)))
        .or(
            () ->
                all.stream()
                    .min(
                        Comparator.comparing(Source::rank)
                            .thenComparingLong(
                                source ->
                                    -uses.getOrDefault(source.phrase().wording().headLemma(), 0L))
                            .thenComparingInt(length)))
        .orElse(null);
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

  /** Whether one of its names ends at the first of these tokens, or starts at the second. */
  boolean isNamedBeside(int before, int after) {
    return nameEnds.contains(before) || nameStarts.contains(after);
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
            .anyMatch(i -> phrases.get(i).isPersonsName() && !isAnchor(i));
  }

  /** Whether the mention has the words of the copy, or is the user's own to name. */
  boolean isAnchor(int mention) {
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
