package dev.referent.pairwise.internal.paper;

import dev.referent.core.Span;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.Calibration;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.Arrays;
import java.util.List;

/** A mention's candidate antecedents, nearest first, and their scores. */
record ScoredMention(Markable mention, int[] antecedents, float[] scores) {
  static int[] antecedentsOf(List<Pair> pairs) {
    return pairs.stream().mapToInt(pair -> pair.antecedent().index()).toArray();
  }

  /** Only the candidates that outscore all nearer ones, since no decoder chooses another. */
  ScoredMention contenders() {
    int[] kept = new int[scores.length];
    float[] rising = new float[scores.length];
    int count = 0;
    for (int i = 0; i < scores.length; i++) {
      if (count == 0 || scores[i] > rising[count - 1]) {
        kept[count] = antecedents[i];
        rising[count++] = scores[i];
      }
    }
    return new ScoredMention(mention, Arrays.copyOf(kept, count), Arrays.copyOf(rising, count));
  }

  LinkedMention link(Decoder decoder, double threshold, Calibration calibration) {
    int chosen = decoder.choose(scores, threshold);
    return new LinkedMention(
        mention.span(),
        mention.phrase(),
        chosen < 0 ? -1 : antecedents[chosen],
        chosen < 0 ? 0 : calibration.probability(scores[chosen]),
        true,
        null);
  }

  static List<List<Span>> clusters(
      List<ScoredMention> document, Decoder decoder, double threshold) {
    return LinkedMention.spanClusters(
        document.stream()
            .map(scored -> scored.link(decoder, threshold, Calibration.IDENTITY))
            .toList());
  }
}
