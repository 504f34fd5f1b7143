package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A coordination that is referred to is a group of its conjuncts: "Bolivia and Chile ... they". A
 * mere list is not, of which two or more are never mentioned on their own.
 */
final class Coordinations {
  private Coordinations() {}

  /** For a group's first mention, a mention of each member. */
  static Map<Span, List<Span>> members(Analysis analysis, List<LinkedMention> mentions) {
    int[] firsts = Regrouping.firsts(mentions);
    BitSet found = LinkedMention.found(mentions);
    int[] sizes = new int[firsts.length];
    IntStream.of(firsts).forEach(first -> sizes[first]++);
    Map<Span, List<Span>> members = new HashMap<>();
    for (int i = 0; i < firsts.length; i++) {
      if (sizes[firsts[i]] > 1 && namesSeveral(analysis, mentions.get(i).phrase())) {
        Map<Integer, Span> parts = new LinkedHashMap<>();
        for (int conjunct : conjuncts(analysis, mentions, found, i)) {
          parts.putIfAbsent(firsts[conjunct], mentions.get(conjunct).span());
        }
        long passing = parts.keySet().stream().filter(part -> sizes[part] == 1).count();
        if (parts.size() > 1 && passing <= 1 && !parts.containsKey(firsts[i])) {
          members.putIfAbsent(mentions.get(firsts[i]).span(), List.copyOf(parts.values()));
        }
      }
    }
    return members;
  }

  /** "Hearth &amp; Hollow" is one firm. */
  private static boolean namesSeveral(Analysis analysis, Phrase phrase) {
    return phrase.coordinated()
        && IntStream.rangeClosed(phrase.first(), phrase.last())
            .noneMatch(token -> analysis.lower(token).equals("&"));
  }

  /** The widest mentions inside it that share its head, or hang from that as conjuncts. */
  private static List<Integer> conjuncts(
      Analysis analysis, List<LinkedMention> mentions, BitSet found, int coordination) {
    Phrase whole = mentions.get(coordination).phrase();
    List<Integer> conjuncts = new ArrayList<>();
    int next = whole.first();
    for (int i = coordination + 1;
        i < mentions.size() && mentions.get(i).phrase().first() <= whole.last();
        i++) {
      Phrase part = mentions.get(i).phrase();
      boolean isConjunct =
          (part.first() <= whole.head() && whole.head() <= part.last())
              || IntStream.rangeClosed(part.headFirst(), part.headLast())
                  .anyMatch(token -> analysis.token(token).relation().equals("conj"));
      if (found.get(i)
          && isConjunct
          && !part.coordinated()
          && part.first() >= next
          && whole.contains(part)) {
        conjuncts.add(i);
        next = part.last() + 1;
      }
    }
    return conjuncts;
  }
}
