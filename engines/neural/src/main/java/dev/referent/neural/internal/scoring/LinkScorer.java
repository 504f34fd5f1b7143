package dev.referent.neural.internal.scoring;

import dev.referent.core.Explanation.Contribution;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.learning.internal.network.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Scores antecedents, coarse to fine. It mirrors {@code links.py}. */
public final class LinkScorer {
  private static final int COARSE_WIDTH = 64;
  private static final int FINE_WIDTH = 128;
  private static final float GAIN = 4;

  /** A mention's vectors as either end of a link, and its score for starting an entity. */
  public record Roles(
      float[] query,
      float[] key,
      float[] anaphor,
      float[] antecedent,
      float[] wish,
      float[] offer,
      float fresh) {}

  private final Weights.Linear roles;
  private final float[] fresh;
  private final float freshBias;
  private final float[] coarseOverlaps;
  private final float[] coarseClues;
  private final float[][] fineOverlaps;
  private final float[][] fineClues;
  private final float[] output;

  public LinkScorer(Weights weights, int scheme) {
    roles = weights.linear("links.roles");
    fresh = weights.rows("links.fresh.weight", SpanScorer.MENTION_WIDTH)[scheme];
    freshBias = weights.vector("links.fresh.bias")[scheme];
    coarseOverlaps = weights.vector("links.coarse_overlaps");
    coarseClues = weights.vector("links.coarse_clues");
    fineOverlaps = weights.rows("links.fine_overlaps", FINE_WIDTH);
    fineClues = weights.rows("links.fine_clues", FINE_WIDTH);
    output = weights.rows("links.outputs", FINE_WIDTH)[scheme];
  }

  Roles roles(float[] vector) {
    float[] all = roles.apply(vector);
    IntFunction<float[]> fine =
        part -> Arrays.copyOfRange(all, part * FINE_WIDTH, (part + 1) * FINE_WIDTH);
    return new Roles(
        Arrays.copyOf(all, COARSE_WIDTH),
        Arrays.copyOfRange(all, COARSE_WIDTH, 2 * COARSE_WIDTH),
        fine.apply(1),
        fine.apply(2),
        fine.apply(3),
        fine.apply(4),
        Vectors.dot(vector, fresh) + freshBias);
  }

  /** Scores one anaphor's antecedents, on one thread. */
  public final class Pairs {
    private final Reading reading;
    private final Candidate anaphor;
    private final int[] clues = new int[PairClues.NAMES.size()];
    private final float[] overlaps = new float[WordBag.OVERLAPS.size()];
    private final float[] hidden = new float[FINE_WIDTH];

    public Pairs(Reading reading, Candidate anaphor) {
      this.reading = reading;
      this.anaphor = anaphor;
    }

    public float coarse(Candidate antecedent) {
      float facts = describe(antecedent) ? Vectors.dot(overlaps, coarseOverlaps) : 0;
      for (int clue : clues) {
        facts += coarseClues[clue];
      }
      return Vectors.dot(anaphor.roles().query(), antecedent.roles().key()) / 2
          + GAIN * facts
          + antecedent.logProbability()
          + anaphor.logProbability();
    }

    /** What a close look adds to the coarse score. */
    public float fine(Candidate antecedent) {
      System.arraycopy(anaphor.roles().anaphor(), 0, hidden, 0, FINE_WIDTH);
      Vectors.addScaled(hidden, 1, antecedent.roles().antecedent());
      Vectors.addProduct(hidden, anaphor.roles().wish(), antecedent.roles().offer());
      if (describe(antecedent)) {
        for (int i = 0; i < overlaps.length; i++) {
          Vectors.addScaled(hidden, GAIN * overlaps[i], fineOverlaps[i]);
        }
      }
      for (int clue : clues) {
        Vectors.addScaled(hidden, GAIN, fineClues[clue]);
      }
      Vectors.rectify(hidden);
      return Vectors.dot(hidden, output);
    }

    /** With the active units held fixed the score is linear, so these shares add up to it. */
    public List<Contribution> contributions(Candidate antecedent) {
      float score = coarse(antecedent) + fine(antecedent);
      float[] active = new float[FINE_WIDTH];
      for (int unit = 0; unit < FINE_WIDTH; unit++) {
        active[unit] = Math.signum(hidden[unit]) * output[unit];
      }
      List<Contribution> shares = new ArrayList<>();
      shares.add(
          new Reasons.Share(
              "mentions",
              "how likely both spans are to be mentions",
              antecedent.logProbability() + anaphor.logProbability()));
      for (int i = 0; i < clues.length; i++) {
        shares.add(
            new Reasons.Share(
                PairClues.NAMES.get(i),
                "",
                GAIN * (coarseClues[clues[i]] + Vectors.dot(active, fineClues[clues[i]]))));
      }
      for (int i = 0; describe(antecedent) && i < overlaps.length; i++) {
        shares.add(
            new Reasons.Share(
                WordBag.OVERLAPS.get(i),
                String.format(Locale.ROOT, "%.2f", overlaps[i]),
                GAIN * overlaps[i] * (coarseOverlaps[i] + Vectors.dot(active, fineOverlaps[i]))));
      }
      shares.add(
          new Reasons.Share(
              "meaning",
              "how the two fit, by the encoder",
              score - shares.stream().mapToDouble(Contribution::weight).sum()));

      return shares;
    }

    /** Returns whether the two share a word; otherwise the overlaps are stale. */
    private boolean describe(Candidate antecedent) {
      PairClues.fill(reading, antecedent, anaphor, clues);
      return anaphor.words().overlaps(antecedent.words(), overlaps);
    }
  }
}
