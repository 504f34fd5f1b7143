package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.learning.internal.perceptron.SequenceTagger;
import dev.referent.pairwise.internal.discourse.Markable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Finds mention heads as chunks: each token begins one, continues one or is outside (section 6.2).
 */
record HeadChunker(LinearModel model) {
  private static final int OUTSIDE = 0;
  private static final int BEGINS = 1;
  private static final int CONTINUES = 2;
  private static final int TAGS = 3;
  private static final int WINDOW = 2;

  /** Tokens {@code first} to {@code last}, both included. */
  record Head(int first, int last) {}

  private record Example(List<long[]> tokens, int[] tags) {}

  static HeadChunker train(List<GoldDocument> documents, Random random) {
    List<Example> examples = new ArrayList<>();
    for (GoldDocument document : documents) {
      Analysis analysis = document.discourse().analysis();
      int[] tags = new int[analysis.size()];
      for (Head head : goldHeads(document).keySet()) {
        Arrays.fill(tags, head.first, head.last + 1, CONTINUES);
        tags[head.first] = BEGINS;
      }
      for (int sentence = 0; sentence < analysis.sentenceCount(); sentence++) {
        examples.add(
            new Example(
                features(analysis, sentence),
                Arrays.copyOfRange(
                    tags, analysis.sentenceStart(sentence), analysis.sentenceEnd(sentence))));
      }
    }
    return new HeadChunker(
        Perceptrons.train(
            examples,
            random,
            (perceptron, example) ->
                SequenceTagger.learn(perceptron, TAGS, example.tokens, example.tags)));
  }

  /** Chunks cannot overlap, so a name gives way to the mentions inside it, shortest first. */
  static Map<Head, Markable> goldHeads(GoldDocument document) {
    Map<Head, Markable> heads = new LinkedHashMap<>();
    BitSet taken = new BitSet();
    for (Markable mention :
        document.discourse().mentions().stream()
            .sorted(Comparator.comparingInt(each -> each.span().length()))
            .toList()) {
      Phrase phrase = mention.phrase();
      if (!taken.get(phrase.head())) {
        int nextTaken = taken.nextSetBit(phrase.head());
        Head head =
            new Head(
                Math.max(phrase.headFirst(), taken.previousSetBit(phrase.head()) + 1),
                nextTaken < 0 ? phrase.headLast() : Math.min(phrase.headLast(), nextTaken - 1));
        taken.set(head.first, head.last + 1);
        heads.put(head, mention);
      }
    }
    return heads;
  }

  List<Head> heads(Analysis analysis) {
    List<Head> heads = new ArrayList<>();
    for (int sentence = 0; sentence < analysis.sentenceCount(); sentence++) {
      Interruption.check();
      int[] tags = new SequenceTagger(model, TAGS).tag(features(analysis, sentence));
      for (int i = 0; i < tags.length; i++) {
        int token = analysis.sentenceStart(sentence) + i;
        if (tags[i] == CONTINUES && i > 0 && tags[i - 1] != OUTSIDE) {
          heads.add(new Head(heads.remove(heads.size() - 1).first, token));
        } else if (tags[i] != OUTSIDE) {
          heads.add(new Head(token, token));
        }
      }
    }
    return heads;
  }

  private static List<long[]> features(Analysis analysis, int sentence) {
    List<long[]> tokens = new ArrayList<>();
    Features values = new Features();
    for (int i = analysis.sentenceStart(sentence); i < analysis.sentenceEnd(sentence); i++) {
      Word word = analysis.token(i).word();
      values.clear().add("shape", word.shape());
      values.add("sense", analysis.tag(i), word.sense());
      values.add("lists", word.isCapitalized() ? word.nameLists() : -1);
      values.add("suffix", word.lower().substring(Math.max(0, word.lower().length() - 3)));
      values.add("relation", analysis.token(i).relation(), analysis.tag(i));
      for (int offset = -WINDOW; offset <= WINDOW; offset++) {
        values.scope(Integer.toString(offset)).add(analysis.lower(i + offset));
        values.add("tag", analysis.tag(i + offset));
        values.add(
            "tags", analysis.tag(i + offset), analysis.tag(i + offset + (offset > 0 ? -1 : 1)));
      }
      tokens.add(values.toKeys());
    }
    return tokens;
  }
}
