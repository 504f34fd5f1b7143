package dev.referent.cli.internal.train;

import dev.referent.core.internal.labels.LabelledDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The documents that one run of a feature study learns from, tunes on and is scored on. */
record Split(
    List<LabelledDocument> learning,
    List<LabelledDocument> tuning,
    List<LabelledDocument> heldOut) {
  /** One fold each to learn from, to tune on and to score. */
  static final int FEWEST_FOLDS = 3;

  /** The paper's way. */
  static Split halvingDev(List<LabelledDocument> train, List<LabelledDocument> dev, long seed) {
    List<LabelledDocument> shuffled = shuffled(dev, seed);
    int half = shuffled.size() / 2;
    return new Split(train, shuffled.subList(0, half), shuffled.subList(half, shuffled.size()));
  }

  /** Each fold is held out once, with the next to tune on and the rest to learn from. */
  static List<Split> crossValidating(List<LabelledDocument> documents, int folds, long seed) {
    List<LabelledDocument> shuffled = shuffled(documents, seed);
    return IntStream.range(0, folds)
        .mapToObj(
            fold -> {
              Split split = new Split(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
              for (int i = 0; i < shuffled.size(); i++) {
                int ahead = Math.floorMod(i - fold, folds);
                (ahead == 0 ? split.heldOut : ahead == 1 ? split.tuning : split.learning)
                    .add(shuffled.get(i));
              }
              return split;
            })
        .toList();
  }

  private static List<LabelledDocument> shuffled(List<LabelledDocument> documents, long seed) {
    List<LabelledDocument> shuffled = new ArrayList<>(documents);
    Collections.shuffle(shuffled, new Random(seed));
    return List.copyOf(shuffled);
  }
}
