package dev.referent.formats.internal.book;

import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What joins two characters, by their entities' ids.
 *
 * @param talks how many quotations either says to the other
 * @param together how many passages have both in their narration, or as speakers
 */
public record Tie(int one, int other, int talks, int together) {
  private static final int LONGEST_PASSAGE = 1000;
  // A roll call joins nobody, and its pairs would grow with its square.
  private static final int MOST_IN_A_PASSAGE = 12;
  private static final Pattern PARAGRAPH_END =
      Pattern.compile("(?>\\R)\\h*+\\R|[。.!?！？”\"」](?=\\h*+\\R)");

  public int weight() {
    return talks + together;
  }

  /** In the order of their ids, the lower first. */
  public static List<Tie> among(List<Role> roles, Resolution resolution) {
    Set<Integer> cast = roles.stream().map(role -> role.entity().id()).collect(Collectors.toSet());
    Map<Long, Tie> ties = new TreeMap<>();
    NavigableMap<Integer, Set<Integer>> passages = passages(resolution.document().text());
    BitSet quoted = new BitSet();
    for (Quote quote : resolution.quotations()) {
      int speaker = quote.speaker().orElse(-1);
      int addressee = quote.addressee().orElse(-1);
      quoted.set(quote.span().start(), quote.span().end());
      if (cast.contains(speaker)) {
        passages.floorEntry(quote.span().start()).getValue().add(speaker);
        if (cast.contains(addressee) && addressee != speaker) {
          add(ties, new Tie(Math.min(speaker, addressee), Math.max(speaker, addressee), 1, 0));
        }
      }
    }
    for (Role role : roles) {
      role.entity().mentions().stream()
          .filter(mention -> !quoted.get(mention.start()))
          .forEach(
              mention -> passages.floorEntry(mention.start()).getValue().add(role.entity().id()));
    }
    for (Set<Integer> present : passages.values()) {
      for (int one : present.size() > MOST_IN_A_PASSAGE ? Set.<Integer>of() : present) {
        present.stream()
            .filter(other -> one < other)
            .forEach(other -> add(ties, new Tie(one, other, 0, 1)));
      }
    }
    return List.copyOf(ties.values());
  }

  private static void add(Map<Long, Tie> ties, Tie tie) {
    ties.merge(
        (long) tie.one << Integer.SIZE | tie.other,
        tie,
        (a, b) -> new Tie(a.one, a.other, a.talks + b.talks, a.together + b.together));
  }

  /** Paragraphs, and pieces of a long one, by their starts. */
  private static NavigableMap<Integer, Set<Integer>> passages(String text) {
    NavigableMap<Integer, Set<Integer>> passages = new TreeMap<>();
    Matcher ends = PARAGRAPH_END.matcher(text);
    for (int start = 0; start <= text.length(); ) {
      int end = ends.find() ? ends.end() : text.length() + 1;
      for (; start < end; start = Math.min(end, start + LONGEST_PASSAGE)) {
        passages.put(start, new HashSet<>());
      }
    }
    return passages;
  }
}
