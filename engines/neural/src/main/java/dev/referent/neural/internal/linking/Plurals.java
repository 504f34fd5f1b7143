package dev.referent.neural.internal.linking;

import dev.referent.core.internal.analysis.Reading;
import dev.referent.decoder.internal.EntityState;
import dev.referent.decoder.internal.Membership;
import dev.referent.learning.internal.Softmax;
import dev.referent.neural.internal.scoring.Candidate;
import dev.referent.neural.internal.scoring.MemberScorer;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the members of each plural among the mentions just before it. */
public final class Plurals {
  private static final int CANDIDATES = 64;
  private static final double LEAST_CHANCE = 0.12;
  private static final double LEAST_CHANCE_OF_THE_WHOLE = 0.02;

  private final Reading reading;
  private final MemberScorer scorer;
  private final Deque<Placed> recent = new ArrayDeque<>();
  private final Map<Integer, Membership> found = new HashMap<>();

  public Plurals(Reading reading, MemberScorer scorer) {
    this.reading = reading;
    this.scorer = scorer;
  }

  /** By the plural's position. */
  public Map<Integer, Membership> found() {
    return found;
  }

  void next(Placed mention) {
    if (mention.isCrossed()) {
      return;
    }
    double isGroup = Softmax.sigmoid(scorer.asGroup(mention.antecedent()));
    if (isGroup >= LEAST_CHANCE && !mention.antecedent().phrase().coordinated()) {
      members(mention, isGroup).ifPresent(group -> found.put(mention.position(), group));
    }
    if (mention.antecedent().standsAlone() || mention.entity().size() > 1) {
      recent.addLast(mention);
    }
    if (recent.size() > CANDIDATES) {
      recent.removeFirst();
    }
  }

  /**
   * An entity's odds are the sum of its mentions'. A group has at least the likeliest two, and all
   * are of one type.
   */
  private Optional<Membership> members(Placed plural, double isGroup) {
    List<Placed> earlier = List.copyOf(recent);
    float[] scores =
        scorer.asMembers(
            reading, plural.antecedent(), earlier.stream().map(Placed::antecedent).toList());
    Map<EntityState<?>, Member> byEntity = new LinkedHashMap<>();
    for (int i = 0; i < scores.length; i++) {
      EntityState<Candidate> entity = earlier.get(i).entity();
      if (!entity.equals(plural.entity()) || !entity.isDescribedAsPlural()) {
        byEntity.merge(
            entity,
            new Member(earlier.get(i).position(), Math.exp(scores[i]), entity.first().subtype()),
            (known, later) -> new Member(later.position, known.odds + later.odds, known.subtype));
      }
    }
    List<Member> ranked =
        byEntity.values().stream().sorted(Comparator.comparingDouble(each -> -each.odds)).toList();
    List<Member> likeliest =
        ranked.stream()
            .filter(each -> Objects.equals(each.subtype, ranked.get(0).subtype))
            .toList();
    int size = (int) Math.max(2, likeliest.stream().filter(each -> each.odds > 1).count());
    if (likeliest.size() < size || isGroup * likeliest.get(size - 1).chance() < LEAST_CHANCE / 2) {
      return Optional.empty();
    }
    double probability = isGroup;
    for (int i = 0; i < likeliest.size(); i++) {
      probability *= i < size ? likeliest.get(i).chance() : 1 - likeliest.get(i).chance();
    }
    return Optional.of(
            new Membership(
                likeliest.stream().limit(size).map(Member::position).sorted().toList(),
                probability))
        .filter(group -> group.probability() >= LEAST_CHANCE_OF_THE_WHOLE);
  }

  private record Member(int position, double odds, @Nullable String subtype) {
    double chance() {
      return odds / (1 + odds);
    }
  }
}
