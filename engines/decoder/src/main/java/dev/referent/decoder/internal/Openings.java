package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives a pronoun that means nothing earlier to the subject that its opening phrase leads up to, as
 * places for {@link Regrouping}: "After she landed, Irene phoned home."
 */
final class Openings {
  private static final int LONGEST = 25;

  private Openings() {}

  static int[] places(Analysis analysis, List<LinkedMention> mentions) {
    int[] places = Regrouping.noPlaces(mentions);
    int[] unlinked =
        IntStream.range(0, places.length)
            .filter(i -> mentions.get(i).antecedent() < 0 && mentions.get(i).standsAlone())
            .filter(i -> canPointAhead(analysis, mentions.get(i).phrase()))
            .toArray();
    if (unlinked.length == 0) {
      return places;
    }
    int[] firsts = Regrouping.firsts(mentions);
    Heads heads = new Heads(mentions);
    for (int i : unlinked) {
      Phrase pronoun = mentions.get(i).phrase();
      for (int later : heads.in(pronoun.head() + 1, pronoun.head() + LONGEST)) {
        Phrase subject = mentions.get(later).phrase();
        if (heads.isFound(later) && leadsUpTo(analysis, pronoun.head(), subject.head())) {
          if (!subject.isPronoun() && subject.agreement().isCompatibleWith(pronoun.agreement())) {
            places[i] = firsts[later];
            places[firsts[later]] = firsts[later];
          }
          break;
        }
      }
    }
    return places;
  }

  /** A plain "it" or "they" as often means a clause, or people at large. */
  private static boolean canPointAhead(Analysis analysis, Phrase phrase) {
    return Constraint.isHeOrShe(phrase)
        || (phrase.pronoun().person() == 3
            && analysis.token(phrase.head()).relation().equals("nmod:poss"));
  }

  private static boolean leadsUpTo(Analysis analysis, int pronoun, int subject) {
    int verb = analysis.token(subject).parent();
    int at = pronoun;
    for (int steps = 0;
        steps < LONGEST && at >= 0 && analysis.token(at).parent() != verb;
        steps++) {
      at = analysis.token(at).parent();
    }
    return at >= 0
        && at < subject
        && analysis.token(subject).relation().startsWith("nsubj")
        && analysis.token(at).parent() == verb
        && analysis.token(at).relation().matches("advcl|obl");
  }
}
