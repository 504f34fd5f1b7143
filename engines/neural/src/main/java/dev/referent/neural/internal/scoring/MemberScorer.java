package dev.referent.neural.internal.scoring;

import dev.referent.core.internal.analysis.Reading;
import dev.referent.learning.internal.network.Vectors;
import java.util.List;
import java.util.Optional;

/**
 * Scores plurals whose members were named apart, and those members. It mirrors {@code members.py}.
 */
public final class MemberScorer {
  private static final int WIDTH = 128;
  private static final float GAIN = 4;

  private final Weights.Linear grouping;
  private final Weights.Linear asGroup;
  private final Weights.Linear asMember;
  private final Weights.Linear output;
  private final float[][] clues;

  private MemberScorer(Weights weights) {
    grouping = weights.linear("members.grouping");
    asGroup = weights.linear("members.as_group");
    asMember = weights.linear("members.as_member");
    output = weights.linear("members.output");
    clues = weights.rows("members.clues", WIDTH);
  }

  /** Empty for a model whose corpora mark no groups. */
  public static Optional<MemberScorer> of(Weights weights) {
    return weights.has("members.clues") ? Optional.of(new MemberScorer(weights)) : Optional.empty();
  }

  /** The log odds that the mention is such a plural. */
  public float asGroup(Candidate mention) {
    return grouping.apply(mention.vector())[0];
  }

  /** If it is one, the log odds that each of these mentions is a member. */
  public float[] asMembers(Reading reading, Candidate plural, List<Candidate> earlier) {
    float[] group = asGroup.apply(plural.vector());
    int[] rows = new int[PairClues.NAMES.size()];
    float[] scores = new float[earlier.size()];
    for (int i = 0; i < scores.length; i++) {
      float[] member = asMember.apply(earlier.get(i).vector());
      float[] hidden = new float[WIDTH];
      for (int unit = 0; unit < WIDTH; unit++) {
        hidden[unit] = group[unit] + member[unit] + group[WIDTH + unit] * member[WIDTH + unit];
      }
      PairClues.fill(reading, earlier.get(i), plural, rows);
      for (int row : rows) {
        Vectors.addScaled(hidden, GAIN, clues[row]);
      }
      Vectors.rectify(hidden);
      scores[i] = output.apply(hidden)[0];
    }
    return scores;
  }
}
