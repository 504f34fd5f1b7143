package dev.referent.pairwise.internal.paper;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.structure.internal.Structures;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A document with its gold mentions, as the paper trains on. */
record GoldDocument(Discourse discourse, GoldLabels gold) {
  private static final Set<String> MODIFIER_RELATIONS = Set.of("compound", "amod", "nmod:desc");

  /** Heads and types are the corpus's where it has them, and the parser's elsewhere. */
  static GoldDocument of(Language language, LabelledDocument labelled) {
    Analysis analysis = language.analyze(Structures.of(labelled.document()));
    GoldLabels gold = new GoldLabels(labelled);
    Set<Span> marked =
        labelled.entities().stream()
            .flatMap(entity -> entity.mentions().stream())
            .filter(LabelledMention::prenominal)
            .map(LabelledMention::span)
            .collect(Collectors.toSet());
    List<DetectedMention> mentions =
        DetectedMention.given(language, analysis, gold.withHeadsAndKinds()).stream()
            .map(
                mention ->
                    new DetectedMention(
                        mention.span(),
                        mention.phrase(),
                        1,
                        marked.isEmpty()
                            ? isPrenominal(analysis, labelled.tree(), mention.phrase())
                            : marked.contains(mention.span())))
            .toList();
    return new GoldDocument(new Discourse(language, analysis, mentions, true), gold);
  }

  boolean corefer(Markable a, Markable b) {
    return gold.corefer(a.span(), b.span());
  }

  /** Null for the first mention of an entity. */
  @Nullable Markable closestAntecedent(Markable mention, Predicate<Markable> allowed) {
    for (int i = mention.index() - 1; i >= 0; i--) {
      Markable earlier = discourse.mentions().get(i);
      if (allowed.test(earlier) && corefer(earlier, mention)) {
        return earlier;
      }
    }
    return null;
  }

  private static boolean isPrenominal(Analysis analysis, List<TreeWord> tree, Phrase phrase) {
    Token head = analysis.token(phrase.head());
    String relation = tree.isEmpty() ? head.relation() : tree.get(phrase.head()).relation();
    int parent = tree.isEmpty() ? head.parent() : tree.get(phrase.head()).parent();
    return parent > phrase.last() && MODIFIER_RELATIONS.contains(relation);
  }
}
