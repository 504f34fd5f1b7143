package dev.referent.evaluation.internal;

import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** GAP's measure (Webster and others 2018): F1 over pairs of a pronoun and a name, by gender. */
public final class GapScores {
  private Tally feminine = Tally.ZERO;
  private Tally masculine = Tally.ZERO;

  /** The system says yes if the pronoun's entity has a mention whose head lies in the name. */
  public void add(Resolution result, Span pronoun, boolean isFeminine, Span name, boolean meant) {
    boolean said =
        result.entities().stream()
            .map(Entity::mentions)
            .filter(
                mentions -> mentions.stream().anyMatch(mention -> mention.span().equals(pronoun)))
            .flatMap(List::stream)
            .anyMatch(mention -> name.contains(mention.head()));
    int right = said && meant ? 1 : 0;
    Tally pair = new Tally(right, meant ? 1 : 0, right, said ? 1 : 0);
    feminine = isFeminine ? feminine.plus(pair) : feminine;
    masculine = isFeminine ? masculine : masculine.plus(pair);
  }

  /** Under the names that reports give them. */
  public Map<String, Score> scores() {
    Map<String, Score> scores = new LinkedHashMap<>();
    scores.put("gap", feminine.plus(masculine).score());
    scores.put("feminine", feminine.score());
    scores.put("masculine", masculine.score());
    return scores;
  }
}
