package dev.referent.pairwise.internal.paper;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.pairwise.internal.discourse.Markable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Tells names, common nouns, pronouns and prenominal modifiers apart (section 6.2). */
record MentionTyper(LinearModel model) {
  private static final List<String> TYPES =
      List.of("NOMINAL", "NAME", "PRONOUN", Markable.PRENOMINAL);

  private record Example(long[] keys, int type) {}

  static MentionTyper train(List<GoldDocument> documents, Random random) {
    List<Example> examples = new ArrayList<>();
    for (GoldDocument document : documents) {
      for (Markable mention : document.discourse().mentions()) {
        examples.add(
            new Example(
                features(document.discourse().analysis(), mention.phrase()),
                TYPES.indexOf(mention.type())));
      }
    }
    return new MentionTyper(
        Perceptrons.train(
            examples,
            random,
            (perceptron, example) ->
                perceptron.learnLabel(example.keys, example.type, TYPES.size())));
  }

  DetectedMention typed(Language language, Analysis analysis, DetectedMention mention) {
    Phrase phrase = mention.phrase();
    String type = TYPES.get(model.bestLabel(features(analysis, phrase), TYPES.size()));
    boolean prenominal = type.equals(Markable.PRENOMINAL);
    Phrase typed =
        prenominal
            ? phrase
            : language.describe(
                analysis, phrase.first(), phrase.last(), phrase.head(), MentionKind.valueOf(type));
    return new DetectedMention(mention.span(), typed, mention.confidence(), prenominal);
  }

  private static long[] features(Analysis analysis, Phrase phrase) {
    Token head = analysis.token(phrase.head());
    Features values = new Features();
    values.add("word", head.lower());
    values.add("tag", head.tag());
    values.add("shape", head.word().shape());
    values.add("relation", head.relation());
    values.add("first", phrase.first() == phrase.head() ? "" : analysis.lower(phrase.first()));
    values.add("after", analysis.tag(phrase.last() + 1), analysis.tag(phrase.last()));
    values.add("lists", head.word().isCapitalized() ? head.word().nameLists() : -1);
    return values.toKeys();
  }
}
