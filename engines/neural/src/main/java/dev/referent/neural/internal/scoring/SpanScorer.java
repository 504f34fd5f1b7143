package dev.referent.neural.internal.scoring;

import dev.referent.learning.internal.Softmax;
import dev.referent.learning.internal.network.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores a window's spans as mentions, and gives each a vector. It mirrors {@code spans.py}. */
public final class SpanScorer {
  static final int MENTION_WIDTH = 256;

  private static final int LONGEST_MENTION = 48;
  private static final int EDGE_WIDTH = 128;
  private static final int AS_FIRST = 2 * EDGE_WIDTH;
  private static final int AS_LAST = AS_FIRST + MENTION_WIDTH;
  private static final int AS_HEAD = AS_LAST + MENTION_WIDTH;
  private static final int HEADEDNESS = AS_HEAD + MENTION_WIDTH;
  private static final float LEAST_LOG_ODDS = -3;

  /** Units of the window, the last included. */
  record Scored(int first, int last, float logOdds) {}

  private final Weights.Linear query;
  private final float[] lengthBias;
  private final float[][] lengths;
  private final float[][] modes;
  private final Weights.Linear typer;
  private final List<String> types;

  public SpanScorer(Weights weights, int scheme, List<String> types) {
    String prefix = "spans." + scheme + ".";
    query = weights.linear(prefix + "query");
    lengthBias = weights.vector(prefix + "length_bias");
    lengths = weights.rows(prefix + "lengths", MENTION_WIDTH);
    modes = weights.rows(prefix + "modes", MENTION_WIDTH);
    typer = weights.linear(prefix + "typer");
    this.types = types;
  }

  /** The likeliest first, and at most one for every two units. None crosses a sentence. */
  List<Scored> likeliest(float[][] rows, int[] sentences, int start) {
    float[][] closings = new float[rows.length][];
    Arrays.setAll(closings, i -> rectified(rows[i], EDGE_WIDTH));
    List<Scored> spans = new ArrayList<>();
    for (int first = 0; first < rows.length; first++) {
      float[] wanted = query.apply(rectified(rows[first], 0));
      for (int last = first;
          last < Math.min(rows.length, first + LONGEST_MENTION)
              && sentences[start + last] == sentences[start + first];
          last++) {
        float logOdds =
            Vectors.dot(closings[last], wanted) + wanted[EDGE_WIDTH] + lengthBias[last - first];
        if (logOdds > LEAST_LOG_ODDS) {
          spans.add(new Scored(first, last, logOdds));
        }
      }
    }
    spans.sort(Comparator.comparingDouble(span -> -span.logOdds));
    return spans.subList(0, Math.min(spans.size(), 1 + rows.length / 2));
  }

  /** Each unit's share in heading the span. */
  static float[] attention(float[][] rows, int first, int last) {
    float[] scores = new float[last - first + 1];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = rows[first + i][HEADEDNESS];
    }
    return Softmax.of(scores);
  }

  float[] vector(float[][] rows, int first, float[] attention, boolean given) {
    float[] vector = lengths[Math.min(attention.length, LONGEST_MENTION) - 1].clone();
    Vectors.addScaled(vector, 1, modes[given ? 1 : 0]);
    add(vector, 1, rows[first], AS_FIRST);
    add(vector, 1, rows[first + attention.length - 1], AS_LAST);
    for (int i = 0; i < attention.length; i++) {
      add(vector, attention[i], rows[first + i], AS_HEAD);
    }
    Vectors.rectify(vector);
    return vector;
  }

  @Nullable String type(float[] vector) {
    return types.isEmpty() ? null : types.get(Softmax.best(typer.apply(vector)));
  }

  private static void add(float[] sum, float weight, float[] row, int from) {
    Vectors.addScaled(sum, weight, Arrays.copyOfRange(row, from, from + sum.length));
  }

  private static float[] rectified(float[] row, int from) {
    float[] edge = Arrays.copyOfRange(row, from, from + EDGE_WIDTH);
    Vectors.rectify(edge);
    return edge;
  }
}
