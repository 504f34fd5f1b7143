package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** How often a rewrite copies the right entity, and how many pronouns with a name it reaches. */
public record RewriteScores(int replaced, int right, int nameable, int named) {
  public static final RewriteScores ZERO = new RewriteScores(0, 0, 0, 0);

  /**
   * A replacement is right if the smallest gold mention around the copied words is in the gold
   * entity of what they replace. One of something that the corpus does not mark is wrong.
   */
  public static RewriteScores of(
      List<LabelledEntity> gold, RewrittenDocument rewrite, Predicate<LabelledMention> isName) {
    NavigableMap<Span, Integer> entityOf = new TreeMap<>();
    List<Span> nameable = new ArrayList<>();
    String text = rewrite.resolution().document().text();
    LanguageProvider language = Languages.named(rewrite.resolution().language());
    for (int entity = 0; entity < gold.size(); entity++) {
      boolean hasName = gold.get(entity).mentions().stream().anyMatch(isName);
      for (LabelledMention mention : gold.get(entity).mentions()) {
        entityOf.put(mention.span(), entity);
        if (hasName
            && takesAName(language, text.substring(mention.span().start(), mention.span().end()))) {
          nameable.add(mention.span());
        }
      }
    }
    long right =
        rewrite.copied().entrySet().stream()
            .filter(
                copy ->
                    entityOf.headMap(copy.getValue(), true).descendingMap().entrySet().stream()
                        .filter(around -> around.getKey().contains(copy.getValue()))
                        .findFirst()
                        .filter(around -> around.getValue().equals(entityOf.get(copy.getKey())))
                        .isPresent())
            .count();
    return new RewriteScores(
        rewrite.copied().size(),
        (int) right,
        nameable.size(),
        (int) nameable.stream().filter(rewrite.copied()::containsKey).count());
  }

  /** A pronoun of the third person that is no reflexive, and has a plain form. */
  private static boolean takesAName(LanguageProvider language, String words) {
    return language
        .pronoun(words)
        .filter(pronoun -> pronoun.person() == 3 && pronoun.use() != Pronoun.Use.REFLEXIVE)
        .flatMap(pronoun -> language.pronoun(pronoun.base()))
        .filter(base -> base.use() == Pronoun.Use.PLAIN)
        .isPresent();
  }

  public RewriteScores plus(RewriteScores other) {
    return new RewriteScores(
        replaced + other.replaced,
        right + other.right,
        nameable + other.nameable,
        named + other.named);
  }

  /**
   * Precision is the share of right replacements, and recall that of nameable pronouns replaced.
   */
  public Score score() {
    return new Tally(named, nameable, right, replaced).score();
  }
}
