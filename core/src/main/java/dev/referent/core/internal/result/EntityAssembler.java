package dev.referent.core.internal.result;

import dev.referent.core.DroppedSubject;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Quote;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Gap;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Speech;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns an engine's links into the entities that users see. */
public final class EntityAssembler {
  private static final int TRUSTED_VOTES = 2;

  private final Language language;
  private final Analysis analysis;
  private final Links links;

  private final Set<String> definedTerms = new HashSet<>();

  public EntityAssembler(Language language, Analysis analysis, Links links) {
    this.links = links;
    this.language = language;
    this.analysis = analysis;

    String text = analysis.document().text();
    for (Cues.Definition each : language.cues().definitions(text)) {
      definedTerms.add(
          EntityNames.onOneLine(text.substring(each.term().start(), each.term().end())));
    }
  }

  public List<Entity> assemble(boolean singletons) {

    Set<Span> referredTo = new HashSet<>(links.groups().keySet());
    links.groups().values().forEach(referredTo::addAll);
    links.speeches().stream().flatMap(Speech::parties).forEach(referredTo::add);
    links.gaps().forEach(gap -> referredTo.add(gap.antecedent()));
    List<List<LinkedMention>> clusters = new ArrayList<>();
    Map<Span, Integer> ids = new HashMap<>();
    for (List<LinkedMention> cluster : LinkedMention.clusters(links.mentions())) {
      List<Span> spans =
          cluster.stream().map(LinkedMention::span).filter(referredTo::contains).toList();
      if (singletons || cluster.size() > 1 || !spans.isEmpty()) {
        spans.forEach(span -> ids.put(span, clusters.size()));
        clusters.add(cluster);
      }
    }
    List<Entity> entities = new ArrayList<>();
    for (List<LinkedMention> cluster : clusters) {
      Interruption.check();
      List<Span> members = links.groups().getOrDefault(cluster.get(0).span(), List.of());
      entities.add(entity(entities.size(), cluster, members.stream().map(ids::get).toList()));
    }
    return entities;
  }

  /** A speaker who is not among the entities is left empty. */
  public List<Quote> quotations(List<Entity> entities) {
    Map<@Nullable Span, OptionalInt> ids =
        idsByMention(links.speeches().isEmpty() ? List.of() : entities);
    return links.speeches().stream()
        .<Quote>map(
            each ->
                new ResolvedQuote(
                    each.span(),
                    ids.getOrDefault(each.speaker(), OptionalInt.empty()),
                    ids.getOrDefault(each.addressee(), OptionalInt.empty()),
                    each.probability()))
        .toList();
  }

  /** Those that mean one of the entities. */
  public List<DroppedSubject> dropped(List<Entity> entities) {
    Map<@Nullable Span, OptionalInt> ids =
        idsByMention(links.gaps().isEmpty() ? List.of() : entities);
    List<DroppedSubject> dropped = new ArrayList<>();
    for (Gap gap : links.gaps()) {
      ids.getOrDefault(gap.antecedent(), OptionalInt.empty())
          .ifPresent(id -> dropped.add(new ResolvedSubject(gap.at(), id, gap.probability())));
    }
    return dropped;
  }

  private static Map<@Nullable Span, OptionalInt> idsByMention(List<Entity> entities) {
    Map<@Nullable Span, OptionalInt> ids = new HashMap<>();
    for (Entity entity : entities) {
      entity.mentions().forEach(mention -> ids.put(mention.span(), OptionalInt.of(entity.id())));
    }
    return ids;
  }

  /** What {@link ResolvedDocument.Basis#lone()} holds. */
  public List<Entity> lone() {
    Set<Integer> antecedents = new HashSet<>();
    Set<Span> wanted = new HashSet<>();
    for (LinkedMention mention : links.mentions()) {
      antecedents.add(mention.antecedent());
      if (mention.phrase().pronoun().person() == 3) {
        List<Span> rivals =
            mention.rivals().stream()
                .filter(LinkedMention.Rival::isPlausible)
                .map(LinkedMention.Rival::antecedent)
                .toList();
        wanted.addAll(rivals);
        if (mention.standsAlone() || !rivals.isEmpty()) {
          wanted.add(mention.span());
        }
      }
    }

    return IntStream.range(0, links.mentions().size())
        .filter(i -> !antecedents.contains(i))
        .mapToObj(links.mentions()::get)
        .filter(mention -> mention.antecedent() < 0 && wanted.contains(mention.span()))
        .map(mention -> entity(-1, List.of(mention), List.of()))
        .toList();
  }

  private Entity entity(int id, List<LinkedMention> cluster, List<Integer> members) {
    Optional<String> subtype =
        vote(cluster, LinkedMention::subtype, mention -> !mention.phrase().isPronoun());
    EntityType type =
        subtype
            .flatMap(language::typeOf)
            .or(() -> vote(cluster, this::typeOfHead, mention -> !mention.phrase().isPronoun()))
            .orElse(EntityType.UNKNOWN);
    Predicate<LinkedMention> pronoun = mention -> mention.phrase().isPronoun();
    Gender gender =
        vote(
                cluster,
                mention -> known(mention.phrase().agreement().gender(), Gender.UNKNOWN),
                pronoun)
            .orElse(Gender.UNKNOWN);
    GrammaticalNumber number =
        vote(
                cluster,
                mention -> known(mention.phrase().agreement().number(), GrammaticalNumber.UNKNOWN),
                pronoun)
            .orElse(GrammaticalNumber.UNKNOWN);
    Optional<Identity> identity =
        cluster.stream()
            .map(mention -> links.identities().get(mention.span()))
            .filter(Objects::nonNull)
            .findFirst();
    List<String> names =
        EntityNames.of(language, analysis, cluster, definedTerms, identity.orElse(null));
    return new ResolvedEntity(
        id,
        identity.map(Identity::knownId),
        names.get(0),
        names.subList(1, names.size()),
        type,
        subtype,
        fitted(gender, type, cluster),
        number,
        cluster.stream().map(this::mention).toList(),
        members);
  }

  /** Without a pronoun, gender is a guess from name lists, which also hold towns and firms. */
  private static Gender fitted(Gender gender, EntityType type, List<LinkedMention> cluster) {
    if (type == EntityType.UNKNOWN
        || cluster.stream()
            .anyMatch(
                mention ->
                    mention.phrase().isPronoun()
                        && mention.phrase().agreement().gender() == gender
                        && gender != Gender.UNKNOWN)) {
      return gender;
    }
    return type != EntityType.PERSON
        ? Gender.NEUTER
        : gender == Gender.NEUTER ? Gender.UNKNOWN : gender;
  }

  private Mention mention(LinkedMention linked) {
    Span span = linked.span();
    Phrase phrase = linked.phrase();
    // A post before a name is no part of it, though a parser may hang the name from it.
    int start = phrase.isName() ? language.nameStart(analysis, phrase) : phrase.head();
    Span token = analysis.token(Math.max(start, phrase.head())).span();
    Span head = new Span(Math.max(span.start(), token.start()), Math.min(span.end(), token.end()));
    boolean first = linked.antecedent() < 0;
    return new ResolvedMention(
        analysis.document().text().substring(span.start(), span.end()),
        span,
        head,
        linked.phrase().kind(),
        first ? Optional.empty() : Optional.of(links.mentions().get(linked.antecedent()).span()),
        (first && !links.groups().containsKey(span)) || Double.isNaN(linked.probability())
            ? OptionalDouble.empty()
            : OptionalDouble.of(linked.probability()),
        linked.rivals(),
        linked.leaning());
  }

  /** The commonest value, the earliest on a tie; the mentions that know best count more. */
  private static <T> Optional<T> vote(
      List<LinkedMention> cluster,
      Function<LinkedMention, @Nullable T> attribute,
      Predicate<LinkedMention> knowsBest) {
    Map<T, Integer> votes = new LinkedHashMap<>();
    for (LinkedMention mention : cluster) {
      T value = attribute.apply(mention);
      if (value != null) {
        votes.merge(value, knowsBest.test(mention) ? TRUSTED_VOTES : 1, Integer::sum);
      }
    }
    return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
  }

  private static <T> @Nullable T known(T value, T unknown) {
    return value.equals(unknown) ? null : value;
  }

  private @Nullable EntityType typeOfHead(LinkedMention mention) {
    return language.typeOf(analysis.token(mention.phrase().head()).semanticClass()).orElse(null);
  }
}
