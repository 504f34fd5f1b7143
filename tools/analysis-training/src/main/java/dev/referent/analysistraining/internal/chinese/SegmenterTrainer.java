package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.Lexicon;
import dev.referent.chinese.internal.text.Glyph;
import dev.referent.chinese.internal.text.GlyphNetwork;
import dev.referent.chinese.internal.text.Segment;
import dev.referent.core.Span;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.network.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Trains the network that finds words and names, and measures a segmenter. */
final class SegmenterTrainer {
  private static final int SENTENCES_PER_BATCH = 16;
  private static final float RATE = 0.003f;

  private SegmenterTrainer() {}

  static GlyphNetwork train(
      Lexicon lexicon,
      List<SegmentationExample> examples,
      int rounds,
      long seed,
      BiConsumer<Integer, GlyphNetwork> afterRound) {
    SplittableRandom random = new SplittableRandom(seed);
    Parameters parameters = Parameters.fresh(random);
    GlyphNetwork network = GlyphNetwork.untrained(parameters, lexicon);
    new Schedule(rounds, SENTENCES_PER_BATCH, RATE)
        .run(
            parameters,
            random,
            round -> examples,
            (graph, example) -> network.addLoss(graph, example.glyphs(), example.right()),
            round -> afterRound.accept(round, network));
    return network;
  }

  /** The F1 of words and of typed names, on fully labelled sentences. */
  static String accuracy(
      List<SegmentationExample> examples, Function<List<Glyph>, int[]> labeller) {
    List<List<Segment>> gold = new ArrayList<>();
    List<List<Segment>> found = new ArrayList<>();
    for (SegmentationExample example : examples) {
      gold.add(
          Segment.of(
              example.glyphs(),
              Arrays.stream(example.right()).map(Integer::numberOfTrailingZeros).toArray()));
      found.add(Segment.of(example.glyphs(), labeller.apply(example.unsegmented())));
    }
    return String.format(
        Locale.ROOT,
        "words %.1f, names %.1f",
        f1(gold, found, words -> words.stream().map(Segment::span).toList()),
        f1(gold, found, SegmenterTrainer::names));
  }

  private static <T> double f1(
      List<List<Segment>> gold, List<List<Segment>> found, Function<List<Segment>, List<T>> items) {
    double shared = 0;
    double total = 0;
    for (int i = 0; i < gold.size(); i++) {
      List<T> key = items.apply(gold.get(i));
      List<T> response = items.apply(found.get(i));
      shared += (double) response.stream().filter(key::contains).count();
      total += key.size() + response.size();
    }
    return 200 * shared / total;
  }

  private static List<Segment> names(List<Segment> words) {
    List<Segment> names = new ArrayList<>();
    for (Segment word : words) {
      if (word.name().starts()) {
        names.add(new Segment(word.span(), "", word.name()));
      } else if (word.name().continues()) {
        Segment begun = names.remove(names.size() - 1);
        names.add(new Segment(new Span(begun.span().start(), word.span().end()), "", begun.name()));
      }
    }
    return names;
  }
}
