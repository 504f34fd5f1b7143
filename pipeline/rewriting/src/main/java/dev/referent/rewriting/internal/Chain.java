package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GivenMention;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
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
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An entity's mentions, the one to copy, and how surely each of the others means the same. */
final class Chain {
  /** In characters. It keeps the new text in proportion to the old. */
  static final int LONGEST_NAME = 300;

  private final Entity entity;
  private final Language language;
  private final Analysis analysis;
  private final String plainName;
  private final Set<String> plainNames = new HashSet<>();
  private final List<Phrase> phrases = new ArrayList<>();
  private final List<Optional<Source>> sources = new ArrayList<>();
  private final Set<Integer> nameStarts = new HashSet<>();
  private final Set<Integer> nameEnds = new HashSet<>();
  private final @Nullable Source best;
  private final boolean namedByUser;
  private final Map<String, Double> weights;
  private final boolean severalPeople;
  private final boolean namedApart;
  private final boolean takesPart;
  private @Nullable Confidences confidences;

  Chain(Entity entity, Basis basis, Grammar grammar, boolean namedByUser) {
    this.entity = entity;
    this.namedByUser = namedByUser;
    language = basis.language();
    plainName = language.plain(entity.name());
    analysis = basis.analysis();
    plainNames.add(plainName);
    entity.aliases().forEach(alias -> plainNames.add(language.plain(alias)));
    for (Mention mention : entity.mentions()) {
      Interruption.check();
      Phrase phrase = language.describe(analysis, GivenMention.of(mention.span()), entity.type());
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
    namedApart = !entity.members().isEmpty() && phrases.stream().noneMatch(Phrase::coordinated);
    takesPart =
        (namedByUser && entity.knownId().isEmpty())
            || phrases.stream().anyMatch(phrase -> phrase.pronoun().isSpeakerOrHearer());
    best = choose(basis, entity.name());
    severalPeople = hasSeveralPeople();
    weights = basis.confidence();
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
    Function<Source, String> nameIn =
        source ->
            EntityNames.of(basis.language(), basis.analysis(), source.mention(), source.phrase());

    List<Source> names = all.stream().filter(source -> source.rank() == Source.Rank.NAME).toList();
    return UsualNames.asInASentence(
            basis, names.stream().filter(source -> nameIn.apply(source).equals(name)).toList())
        .or(
            () ->
                names.stream()
                    .filter(source -> language.plain(nameIn.apply(source)).equals(plainName))
                    .min(Comparator.comparingInt(length)))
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

  Optional<Source> source(int mention) {
    return sources.get(mention);
  }

  /** Its full name, or else its best description. */
  @Nullable Source best() {
    return best;
  }

  /** Where its name is taken from, or else its first mention. */
  Span origin() {
    return best == null
        ? entity.mentions().get(0).span()
        : analysis.span(best.first(), best.last());
  }

  /** Whether it is a group for which no coordination stands. */
  boolean isNamedApart() {
    return namedApart;
  }

  boolean isNamedByUser() {
    return namedByUser;
  }

  /** Whether it is a speaker of turns, or is called "I" or "you" somewhere. */
  boolean takesPart() {
    return takesPart;
  }

  double confidence(int mention) {
    return confidences().of(mention);
  }

  /** Worked out when first asked for, since most entities have nothing to replace. */
  Confidences confidences() {
    if (confidences == null) {
      confidences = new Confidences(this, analysis, weights);
    }
    return confidences;
  }

  /** Whether the mention tells a reader as much as the full name or best description would. */
  boolean identifies(int mention) {
    return sources
        .get(mention)
        .filter(
            source ->
                source.rank() == Source.Rank.NAME
                    ? source.phrase().coordinated()
                        || language.plain(entity.mentions().get(mention).text()).contains(plainName)
                    : !namedByUser && best != null && best.rank() != Source.Rank.NAME)
        .isPresent();
  }

  /** Whether the mention is typed like a name but is none of the entity's, as "the Tenant" is. */
  boolean isRole(int mention) {
    Span span = entity.mentions().get(mention).span();
    return phrases.get(mention).isName()
        && !plainNames.contains(
            language.plain(EntityNames.of(language, analysis, span, phrases.get(mention))));
  }

  /** Whether one of its names ends at the first of these tokens, or starts at the second. */
  boolean isNamedBeside(int before, int after) {
    return nameEnds.contains(before) || nameStarts.contains(after);
  }

  /** The mention's own source, if it has the same words as the copy. */
  Optional<Source> copyAt(int mention, Source copy) {
    String words = copy.phrase().wording().headPhrase();
    return sources.get(mention).filter(own -> own.phrase().wording().headPhrase().equals(words));
  }

  /** Whether the mention's gender or number tells against the copy. */
  boolean disagrees(int mention) {
    Agreement own = phrases.get(mention).agreement();
    if ((severalPeople && own.number() == GrammaticalNumber.PLURAL)
        || (!entity.members().isEmpty() && own.number() == GrammaticalNumber.SINGULAR)) {
      return true;
    }
    if (best == null
        || namedByUser
        || !phrases.get(mention).isPronoun()
        || !confidences().isGuessed(mention)) {
      return false;
    }
    Agreement from = best.phrase().agreement();
    // Word lists take "Aurora Pro" and "Supplier" for people; the entity's type knows the context.
    if (from.personal()
        && (own.gender() == Gender.NEUTER || own.number() == GrammaticalNumber.PLURAL)
        && entity.type() != EntityType.PERSON
        && entity.type() != EntityType.UNKNOWN) {
      return false;
    }
    // "Marks and Spencer" is typed like two, and only its pronouns tell that it is one.
    if (own.gender() == Gender.NEUTER
        && own.number() == GrammaticalNumber.SINGULAR
        && best.phrase().coordinated()
        && entity.type() != EntityType.PERSON) {
      return false;
    }
    // Someone whose description tells no gender may be "they".
    if (from.personal()
        && from.gender() == Gender.UNKNOWN
        && best.rank() != Source.Rank.NAME
        && own.number() == GrammaticalNumber.PLURAL) {
      return false;
    }
    return (from.genderMatch(own) == Agreement.Match.NO
            && (from.personal() || best.rank() != Source.Rank.NAME))
        || (from.numberMatch(own) == Agreement.Match.NO
            && (from.personal() || from.number() == GrammaticalNumber.PLURAL));
  }

  /** As where Ines and Tomas were taken for one, and "they" for the same. */
  private boolean hasSeveralPeople() {
    return best != null
        && best.phrase().isName()
        && !best.phrase().coordinated()
        && IntStream.range(0, phrases.size())
            .anyMatch(i -> phrases.get(i).isPersonsName() && !isAnchor(i));
  }

  /**
   * Whether the mention has the words of the copy, is the user's own to name, or founds a group.
   */
  boolean isAnchor(int mention) {
    if (mention == 0 && namedApart) {
      return true;
    }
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
                && (best.phrase().wording().headPhrase().contains(own.headPhrase())
                    || EntityNames.abbreviates(entity.mentions().get(mention).text(), entity.name())
                    || best.phrase().name().acronym().equals(own.headPhrase()))));
  }
}
