package dev.referent.linking.internal;

import dev.referent.core.internal.engine.Interruption;
import dev.referent.learning.internal.Clues;
import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Groups sightings in three rounds: those of one name, shorter names with fuller ones, and unlike
 * names that documents link. A name joins at most one fuller name, so it never bridges two.
 */
public final class Joiner {
  private static final int MOST_CANDIDATES = 12;

  /** Scores an entity's candidates, against 0 for joining none. */
  public interface Judge {
    float[] scores(Profile entity, List<Profile> candidates, List<Clues> clues);
  }

  private final Terms terms;
  private final Judge judge;
  private final double leastConfidence;
  private final List<Profile> profiles = new ArrayList<>();
  private final Map<String, List<Profile>> byName = new HashMap<>();
  private final Map<String, Profile> byId = new HashMap<>();

  Joiner(Terms terms, Judge judge, double leastConfidence) {
    this.terms = terms;
    this.judge = judge;
    this.leastConfidence = leastConfidence;
  }

  List<Profile> join(List<Profile> rows, List<Sighting> sightings) {
    for (Profile row : rows) {
      profiles.add(row);
      byId.put(Objects.requireNonNull(row.row).id(), row);
      // A user's own list says outright which names are whose.
      row.names.stream()
          .limit(row.row.documents().isEmpty() ? Long.MAX_VALUE : 1)
          .map(Name::key)
          .distinct()
          .forEach(key -> byName.computeIfAbsent(key, unseen -> new ArrayList<>(1)).add(row));
    }
    // Those that state a legal form found the entities that the others choose among.
    sightings.stream()
        .sorted(
            Comparator.comparing((Sighting each) -> each.name().form().isEmpty())
                .thenComparing(Sighting.IN_ORDER))
        .forEach(this::joinSameName);
    byName.clear();
    joinFullerNames();
    joinTiedNames();
    return profiles.stream().filter(each -> each.successor == null).toList();
  }

  private void joinSameName(Sighting sighting) {
    Interruption.check();
    Profile own = new Profile(sighting);
    List<Profile> bearers =
        byName.computeIfAbsent(sighting.name().key(), unseen -> new ArrayList<>(1));
    Profile known = sighting.knownId() == null ? null : byId.get(sighting.knownId());
    if (known == null
        && bearers.size() == 1
        && bearers.get(0).row != null
        && bearers.get(0).row.documents().isEmpty()) {
      known = bearers.get(0);
    }
    if (known != null) {
      known.absorb(own, 1);
      return;
    }
    List<Profile> recent =
        bearers.subList(Math.max(0, bearers.size() - MOST_CANDIDATES), bearers.size());
    double some = choose(own, recent.stream().filter(each -> !each.undecided).toList(), 0);
    // Otherwise each such use would be one more bearer, and make the next choice harder still.
    if (own.successor == null && some >= leastConfidence) {
      own.undecided = true;
      recent.stream()
          .filter(each -> each.undecided && !Apart.are(own, each, Kinship.SAME, terms))
          .findFirst()
          .ifPresent(others -> others.absorb(own, leastConfidence));
    }
    Profile joined = own.current();
    recent.remove(joined);
    bearers.add(joined);
    if (own.successor == null) {
      profiles.add(own);
    }
  }

  private void joinFullerNames() {
    List<Profile> fullestFirst =
        profiles.stream()
            .filter(each -> !each.names.isEmpty())
            .sorted(
                Comparator.comparingInt((Profile each) -> -each.name().words().size())
                    .thenComparingInt(each -> -each.name().key().length()))
            .toList();
    Map<String, List<Profile>> index = new HashMap<>();
    fullestFirst.forEach(
        each -> Kinship.sought(each.name()).forEach(key -> index.put(key, List.of())));
    for (Profile own : fullestFirst) {
      Interruption.check();
      List<Name> names = List.copyOf(own.names);
      List<Profile> candidates =
          Kinship.sought(own.name()).stream()
              .map(key -> index.getOrDefault(key, List.of()))
              .filter(bearers -> bearers.size() <= MOST_CANDIDATES)
              .flatMap(List::stream)
              .map(Profile::current)
              .distinct()
              .filter(
                  other ->
                      (own.row == null || other.row == null)
                          && Kinship.of(own.name(), other.name()) != Kinship.SAME)
              .toList();
      choose(own, candidates, candidates.size());
      for (String key :
          names.stream().flatMap(name -> Kinship.offered(name).stream()).distinct().toList()) {
        index.computeIfPresent(
            key,
            (same, bearers) ->
                bearers.size() > MOST_CANDIDATES
                    ? bearers
                    : Stream.concat(bearers.stream(), Stream.of(own)).toList());
      }
    }
  }

  private void joinTiedNames() {
    IdentityHashMap<Sighting, Profile> owners = new IdentityHashMap<>();
    List<Sighting> tied = new ArrayList<>();
    for (Profile profile : profiles) {
      for (Profile.Member member : profile.members) {
        owners.put(member.sighting(), profile);
        if (member.sighting().tie() != null) {
          tied.add(member.sighting());
        }
      }
    }
    Map<List<Profile>, List<Sighting>> ties = new LinkedHashMap<>();
    for (Sighting each : tied) {
      Profile other = owners.get(each.tie());
      if (other != null) {
        List<Profile> pair = List.of(Objects.requireNonNull(owners.get(each)), other);
        ties.computeIfAbsent(
                ties.containsKey(pair) ? pair : List.of(other, pair.get(0)),
                unseen -> new ArrayList<>())
            .add(each);
      }
    }
    ties.forEach(
        (pair, sightings) -> {
          List<Profile> bySize =
              pair.stream()
                  .map(Profile::current)
                  .distinct()
                  .sorted(Comparator.comparingInt(Profile::size))
                  .toList();
          if (bySize.size() == 2
              && bySize.stream().anyMatch(each -> each.row == null)
              && !Apart.always(bySize.get(0), bySize.get(1))) {
            decide(
                bySize.get(0),
                bySize.subList(1, 2),
                List.of(JoinClues.ofTies(bySize.get(0), bySize.get(1), sightings)));
          }
        });
  }

  /** Joins it to the best, if that is sure enough. Returns the chance that any of them is right. */
  private double choose(Profile own, List<Profile> offered, int bearers) {
    List<Profile> candidates = new ArrayList<>();
    List<Clues> clues = new ArrayList<>();
    for (Profile other : offered) {
      Kinship kinship =
          other.names.stream()
              .map(name -> Kinship.of(own.name(), name))
              .min(Comparator.naturalOrder())
              .orElseThrow();
      if (kinship != Kinship.NONE && !Apart.are(own, other, kinship, terms)) {
        candidates.add(other);
        clues.add(JoinClues.of(own, other, kinship, bearers, terms));
      }
    }
    return candidates.isEmpty() ? 0 : decide(own, candidates, clues);
  }

  private double decide(Profile own, List<Profile> candidates, List<Clues> clues) {
    float[] chances =
        Softmax.of(Arrays.copyOf(judge.scores(own, candidates, clues), candidates.size() + 1));
    int best = Softmax.best(Arrays.copyOf(chances, candidates.size()));
    if (chances[best] >= leastConfidence) {
      Profile other = candidates.get(best);
      // A row of an old table lives on, with its id.
      (own.row == null ? other : own).absorb(own.row == null ? own : other, chances[best]);
    }
    return 1 - chances[candidates.size()];
  }
}
