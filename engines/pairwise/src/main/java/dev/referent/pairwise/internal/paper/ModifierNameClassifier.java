package dev.referent.pairwise.internal.paper;

import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.decoder.internal.EntityState;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import dev.referent.pairwise.internal.features.Feature;
import dev.referent.pairwise.internal.features.FeatureSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;

/** The basic coreference classifier of section 3.5, applied to the names that modify mentions. */
record ModifierNameClassifier(LinearModel model) {
  // The first four categories of the paper's Table 2, which leaves out one feature of section 3.3.
  private static final FeatureSet BASIC =
      FeatureSet.forRecipe("en", true, List.of("-text-before-head"))
          .only(feature -> feature.group().compareTo(Feature.Group.RELATIVE_PRONOUN) <= 0);

  /** Each mention gives its closest antecedent as a positive, and all in between as negatives. */
  static ModifierNameClassifier train(List<GoldDocument> documents, Random random) {
    HashedExample hashed = new HashedExample();
    Features values = new Features();
    return new ModifierNameClassifier(
        Perceptrons.train(
            documents,
            random,
            (perceptron, document) -> {
              List<Markable> mentions = document.discourse().mentions();
              for (Markable mention : mentions) {
                Markable closest = document.closestAntecedent(mention, any -> true);
                for (int i = mention.index() - 1; closest != null && i >= closest.index(); i--) {
                  perceptron.learn(
                      example(document.discourse(), mentions.get(i), mention, values, hashed),
                      i == closest.index());
                }
              }
            }));
  }

  /** Says of two of the document's mentions whether any names that modify them corefer. */
  BiFunction<Markable, Markable, Agreement.Match> appliedTo(Discourse discourse) {
    List<List<DetectedMention>> namesOf =
        discourse.mentions().stream()
            .map(mention -> modifyingNames(discourse, mention.phrase()))
            .toList();
    Discourse names =
        new Discourse(
            discourse.language(),
            discourse.analysis(),
            namesOf.stream().flatMap(List::stream).toList(),
            true);
    Map<Span, Markable> bySpan = new HashMap<>();
    names.mentions().forEach(name -> bySpan.put(name.span(), name));
    List<List<Markable>> modifiers =
        namesOf.stream()
            .map(
                list ->
                    list.stream()
                        .map(name -> Objects.requireNonNull(bySpan.get(name.span())))
                        .toList())
            .toList();
    HashedExample hashed = new HashedExample();
    Features values = new Features();
    return (antecedent, anaphor) -> {
      Agreement.Match match = Agreement.Match.UNKNOWN;
      for (Markable earlier : modifiers.get(antecedent.index())) {
        Interruption.check();
        for (Markable later : modifiers.get(anaphor.index())) {
          if (model.score(example(names, earlier, later, values, hashed)) > 0) {
            return Agreement.Match.YES;
          }
          match = Agreement.Match.NO;
        }
      }
      return match;
    };
  }

  /** Each run of proper nouns before the head phrase. */
  private static List<DetectedMention> modifyingNames(Discourse discourse, Phrase phrase) {
    Analysis analysis = discourse.analysis();
    List<DetectedMention> names = new ArrayList<>();
    int start = phrase.first();
    for (int i = phrase.first(); i <= phrase.headFirst(); i++) {
      if (i == phrase.headFirst() || !analysis.tag(i).startsWith("NNP")) {
        if (start < i) {
          names.add(
              DetectedMention.found(
                  analysis,
                  discourse.language().describe(analysis, start, i - 1, i - 1, MentionKind.NAME),
                  1));
        }
        start = i + 1;
      }
    }
    return names;
  }

  private static HashedExample example(
      Discourse discourse,
      Markable antecedent,
      Markable anaphor,
      Features values,
      HashedExample hashed) {
    BASIC.describeWithFalse(
        new Pair(
            discourse,
            antecedent,
            anaphor,
            0,
            new EntityState<>(antecedent),
            Pair.Predictions.NONE),
        values.clear());
    return hashed.withConjunctions(values);
  }
}
