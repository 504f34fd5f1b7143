package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How often a rewrite names the right entity, and how many pronouns it reaches.
 *
 * @param copiedRight replacements that were copied from a mention of the gold entity
 * @param right those, and any whose words are those of such a mention
 * @param nameable third-person pronouns whose gold entity has a name
 * @param named those of them that were replaced, rightly or not
 * @param describable third-person pronouns whose gold entity has a name or a description
 * @param covered those of them that were rightly replaced
 */
public record RewriteScores(
    int replaced,
    int copiedRight,
    int right,
    int nameable,
    int named,
    int describable,
    int covered) {
  public static final RewriteScores ZERO = new RewriteScores(0, 0, 0, 0, 0, 0, 0);

  /** A replacement of something that the corpus does not mark is wrong. */
  public static RewriteScores of(
      List<LabelledEntity> gold, RewrittenDocument rewrite, Predicate<LabelledMention> isName) {
    GoldNames names = new GoldNames(gold, rewrite.resolution());
    List<Span> nameable = new ArrayList<>();
    List<Span> describable = new ArrayList<>();
    String text = rewrite.resolution().document().text();
    LanguageProvider language = Languages.named(rewrite.resolution().language());
    for (LabelledEntity entity : gold) {
      boolean hasName = entity.mentions().stream().anyMatch(isName);
      for (Span span : entity.spans()) {
        Pronoun pronoun =
            language.pronoun(text.substring(span.start(), span.end())).orElse(Pronoun.NONE);
        if (pronoun.person() == 3
            && pronoun.use() != Pronoun.Use.REFLEXIVE
            && names.hasWords(span)) {
          describable.add(span);
          if (hasName && hasPlainForm(language, pronoun)) {
            nameable.add(span);
          }
        }
      }
    }
    int copiedRight = 0;
    Set<Span> right = new HashSet<>();
    for (Map.Entry<Span, List<Span>> copy : rewrite.copied().entrySet()) {
      copiedRight += names.isCopiedRight(copy.getKey(), copy.getValue()) ? 1 : 0;
      if (names.isRight(copy.getKey(), copy.getValue())) {
        right.add(copy.getKey());
      }
    }
    return new RewriteScores(
        rewrite.copied().size(),
        copiedRight,
        right.size(),
        nameable.size(),
        (int) nameable.stream().filter(rewrite.copied()::containsKey).count(),
        describable.size(),
        (int) describable.stream().filter(right::contains).count());
  }

  private static boolean hasPlainForm(LanguageProvider language, Pronoun pronoun) {
    return language
        .pronoun(pronoun.base())
        .filter(base -> base.use() == Pronoun.Use.PLAIN)
        .isPresent();
  }

  public RewriteScores plus(RewriteScores other) {
    return new RewriteScores(
        replaced + other.replaced,
        copiedRight + other.copiedRight,
        right + other.right,
        nameable + other.nameable,
        named + other.named,
        describable + other.describable,
        covered + other.covered);
  }

  /** Precision is the share of right replacements, and recall that of pronouns covered. */
  public Score score() {
    return new Tally(covered, describable, right, replaced).score();
  }

  /** Precision is the share of right copies, and recall that of nameable pronouns replaced. */
  public Score ofNames() {
    return new Tally(named, nameable, copiedRight, replaced).score();
  }
}
