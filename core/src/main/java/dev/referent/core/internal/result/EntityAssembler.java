package dev.referent.core.internal.result;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.Links;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns an engine's links into the entities that users see. */
public final class EntityAssembler {
  private static final int TRUSTED_VOTES = 2;

  private final Language language;
  private final Analysis analysis;
  private final List<LinkedMention> all;

  private final Map<Span, Identity> identities;

  private EntityAssembler(Language language, Analysis analysis, Links links) {
    this.language = language;
    this.analysis = analysis;
    all = links.mentions();
    identities = links.identities();
  }

  public static List<Entity> assemble(
      Language language, Analysis analysis, Links links, boolean singletons) {
    EntityAssembler assembler = new EntityAssembler(language, analysis, links);
    List<Entity> entities = new ArrayList<>();
    for (List<LinkedMention> cluster : LinkedMention.clusters(links.mentions())) {
      Interruption.check();
      if (singletons || cluster.size() > 1) {
        entities.add(assembler.entity(entities.size(), cluster));
      }
    }
    return entities;
  }

  private Entity entity(int id, List<LinkedMention> cluster) {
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
            .map(mention -> identities.get(mention.span()))
            .filter(Objects::nonNull)
            .findFirst();
    List<String> names = EntityNames.of(analysis, cluster, identity.orElse(null));
    return new ResolvedEntity(
        id,
        identity.map(Identity::knownId),
        names.get(0),
        names.subList(1, names.size()),
        type,
        subtype,
        fitted(gender, type, cluster),
        number,
        cluster.stream().map(this::mention).toList());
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
    Span token = analysis.token(linked.phrase().head()).span();
    Span head = new Span(Math.max(span.start(), token.start()), Math.min(span.end(), token.end()));
    boolean first = linked.antecedent() < 0;
    return new ResolvedMention(
        analysis.document().text().substring(span.start(), span.end()),
        span,
        head,
        linked.phrase().kind(),
        first ? Optional.empty() : Optional.of(all.get(linked.antecedent()).span()),
        first || Double.isNaN(linked.probability())
            ? OptionalDouble.empty()
            : OptionalDouble.of(linked.probability()),
        linked.rivals());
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
