package dev.referent.evaluation.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** BLANC's two tallies: pairs of mentions in one entity, and pairs in different entities. */
record Blanc(Tally together, Tally apart) {
  static final Blanc ZERO = new Blanc(Tally.ZERO, Tally.ZERO);

  /** The entities that list a mention on each side: one at most, unless its span is repeated. */
  private record Place(List<Integer> key, List<Integer> response) {
    boolean repeated() {
      return key.size() > 1 || response.size() > 1;
    }
  }

  static Blanc of(Clusterings clusterings) {
    List<Place> places =
        Stream.generate(() -> new Place(new ArrayList<>(1), new ArrayList<>(1)))
            .limit(clusterings.allMentions())
            .toList();
    enter(clusterings.key(), places, Place::key);
    enter(clusterings.response(), places, Place::response);
    List<Place> plain = places.stream().filter(place -> !place.repeated()).toList();
    List<Place> repeated = places.stream().filter(Place::repeated).toList();
    return amongPlain(plain).plus(involvingRepeats(repeated, plain));
  }

  Blanc plus(Blanc other) {
    return new Blanc(together.plus(other.together), apart.plus(other.apart));
  }

  /** A kind of pair that the key has none of is left out of the mean. */
  Score score() {
    if (together.inKey() == 0) {
      return apart.score();
    }
    return apart.inKey() == 0 ? together.score() : Score.mean(together.score(), apart.score());
  }

  private static void enter(
      List<int[]> entities, List<Place> places, Function<Place, List<Integer>> side) {
    for (int entity = 0; entity < entities.size(); entity++) {
      for (int mention : entities.get(entity)) {
        side.apply(places.get(mention)).add(entity);
      }
    }
  }

  private static Blanc amongPlain(List<Place> places) {
    List<Place> key = places.stream().filter(place -> !place.key.isEmpty()).toList();
    List<Place> response = places.stream().filter(place -> !place.response.isEmpty()).toList();
    List<Place> both = key.stream().filter(place -> !place.response.isEmpty()).toList();
    double keyTogether = pairsAlike(key, Place::key);
    double responseTogether = pairsAlike(response, Place::response);
    double bothTogether = pairsAlike(both, place -> place);
    double eitherTogether =
        pairsAlike(both, Place::key) + pairsAlike(both, Place::response) - bothTogether;
    return new Blanc(
        Tally.shared(bothTogether, keyTogether, responseTogether),
        Tally.shared(
            pairs(both.size()) - eitherTogether,
            pairs(key.size()) - keyTogether,
            pairs(response.size()) - responseTogether));
  }

  /**
   * The reference scorer collects pairs in sets, so a repeated span's pair counts once, may be both
   * together and apart, and may be with itself.
   */
  private static Blanc involvingRepeats(List<Place> repeated, List<Place> plain) {
    Blanc sum = ZERO;
    Map<Place, Long> others = sizes(plain, place -> place);
    for (Place place : repeated) {
      for (Map.Entry<Place, Long> other : others.entrySet()) {
        sum = sum.plus(between(place, other.getKey(), other.getValue().doubleValue()));
      }
      others.merge(place, 1L, Long::sum);
      long inKey = place.key.stream().distinct().count();
      long inResponse = place.response.stream().distinct().count();
      sum =
          sum.plus(
              new Blanc(
                  tally(inKey < place.key.size(), inResponse < place.response.size(), 1),
                  tally(inKey > 1, inResponse > 1, 1)));
    }
    return sum;
  }

  private static Blanc between(Place a, Place b, double pairs) {
    return new Blanc(
        tally(
            !Collections.disjoint(a.key, b.key),
            !Collections.disjoint(a.response, b.response),
            pairs),
        tally(differ(a.key, b.key), differ(a.response, b.response), pairs));
  }

  private static boolean differ(List<Integer> some, List<Integer> others) {
    for (int one : some) {
      for (int other : others) {
        if (one != other) {
          return true;
        }
      }
    }
    return false;
  }

  private static Tally tally(boolean inKey, boolean inResponse, double pairs) {
    return Tally.shared(inKey && inResponse ? pairs : 0, inKey ? pairs : 0, inResponse ? pairs : 0);
  }

  private static <T> double pairsAlike(List<Place> places, Function<Place, T> trait) {
    return sizes(places, trait).values().stream().mapToDouble(Blanc::pairs).sum();
  }

  private static <T> Map<T, Long> sizes(List<Place> places, Function<Place, T> trait) {
    return places.stream()
        .collect(Collectors.groupingBy(trait, HashMap::new, Collectors.counting()));
  }

  private static double pairs(long size) {
    return size * (size - 1.0) / 2;
  }
}
