package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.HashedExample;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Predicts whether a mention is other than the first of its entity (section 3.5). */
record AnaphoricityClassifier(LinearModel model) {
  private record Example(Features features, boolean anaphoric) {}

  static AnaphoricityClassifier train(List<GoldDocument> documents, Random random) {
    List<Example> examples =
        documents.stream()
            .flatMap(document -> examples(document.discourse(), document.gold()).stream())
            .toList();
    HashedExample hashed = new HashedExample();
    return new AnaphoricityClassifier(
        Perceptrons.train(
            examples,
            random,
            (perceptron, example) ->
                perceptron.learn(hashed.withConjunctions(example.features), example.anaphoric)));
  }

  /** The indexes of the mentions that it takes for anaphoric. */
  BitSet predict(Discourse discourse) {
    BitSet anaphoric = new BitSet();
    List<Features> features = features(discourse);
    for (int i = 0; i < features.size(); i++) {
      anaphoric.set(i, isAnaphoric(features.get(i)));
    }
    return anaphoric;
  }

  /** In percent. */
  double accuracy(List<GoldDocument> documents) {
    return documents.stream()
        .flatMap(document -> examples(document.discourse(), document.gold()).stream())
        .mapToInt(example -> isAnaphoric(example.features) == example.anaphoric ? 100 : 0)
        .average()
        .orElse(0);
  }

  private boolean isAnaphoric(Features features) {
    return model.score(new HashedExample().withConjunctions(features)) > 0;
  }

  private static List<Example> examples(Discourse discourse, GoldLabels gold) {
    List<Features> features = features(discourse);
    Set<Integer> seen = new HashSet<>();
    List<Example> examples = new ArrayList<>();
    for (Markable mention : discourse.mentions()) {
      examples.add(
          new Example(features.get(mention.index()), !seen.add(gold.entityOf(mention.span()))));
    }
    return examples;
  }

  private static List<Features> features(Discourse discourse) {
    Map<String, Integer> longestWithHead = new HashMap<>();
    Set<String> throughHeads = new HashSet<>();
    List<Features> all = new ArrayList<>();
    for (Markable mention : discourse.mentions()) {
      Phrase phrase = mention.phrase();
      int length = phrase.last() - phrase.first();
      Features values = new Features();
      values.add("type", mention.type());
      values.add("quoted", mention.quotation() >= 0 ? 1 : 0);
      values.add("first word", discourse.analysis().lower(phrase.first()));
      values.add(
          "word after the head",
          phrase.headLast() < phrase.last()
              ? discourse.analysis().lower(phrase.headLast() + 1)
              : "");
      values.add(
          "longer with the same head before",
          longestWithHead.getOrDefault(phrase.wording().headPhrase(), 0) > length ? 1 : 0);
      values.add("same extent before", discourse.extentOccursEarlier(mention) ? 1 : 0);
      values.add(
          "same up to the head before", throughHeads.add(phrase.wording().throughHead()) ? 0 : 1);
      longestWithHead.merge(phrase.wording().headPhrase(), length, Math::max);
      all.add(values);
    }
    return all;
  }
}
