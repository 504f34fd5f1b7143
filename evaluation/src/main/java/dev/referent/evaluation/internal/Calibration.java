package dev.referent.evaluation.internal;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.formats.internal.document.Printable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sets links' probabilities against how often they are right. A link is right if both its spans are
 * exactly mentions of one gold entity. Not for several threads.
 */
public final class Calibration {
  private static final int BINS = 10;

  /**
   * The links whose probability is from {@code low} up to {@code high}. All figures are from 0 to
   * 1.
   */
  public record Bin(double low, double high, long links, double meanProbability, double right) {}

  private final long[] links = new long[BINS];
  private final long[] right = new long[BINS];
  private final double[] probability = new double[BINS];

  /** Adds a document whose gold spans index the resolution's text. */
  public void add(List<LabelledEntity> gold, Resolution resolution) {
    GoldIndex index = new GoldIndex(gold);
    for (Entity entity : resolution.entities()) {
      for (Mention mention : entity.mentions()) {
        if (mention.antecedent().isPresent() && mention.probability().isPresent()) {
          double claimed = mention.probability().getAsDouble();
          int bin = Math.min(BINS - 1, (int) (claimed * BINS));
          links[bin]++;
          probability[bin] += claimed;
          right[bin] += index.corefer(mention.span(), mention.antecedent().get()) ? 1 : 0;
        }
      }
    }
  }

  /** The bins that hold a link, lowest first. */
  public List<Bin> bins() {
    return IntStream.range(0, BINS)
        .filter(bin -> links[bin] > 0)
        .mapToObj(
            bin ->
                new Bin(
                    (double) bin / BINS,
                    (bin + 1.0) / BINS,
                    links[bin],
                    probability[bin] / links[bin],
                    (double) right[bin] / links[bin]))
        .toList();
  }

  public long links() {
    return Arrays.stream(links).sum();
  }

  /** The gap between probability and share right, averaged over bins by their size; 0 to 1. */
  public double expectedError() {
    double gaps =
        IntStream.range(0, BINS).mapToDouble(b -> Math.abs(probability[b] - right[b])).sum();
    return gaps / Math.max(1, links());
  }

  public String render() {
    if (links() == 0) {
      return "No link has a probability, so there is no calibration to report.\n";
    }
    StringBuilder table =
        new StringBuilder(Text.line("%-11s %8s %8s %8s", "Probability", "Links", "Mean", "Right"));
    for (Bin bin : bins()) {
      table.append(
          Text.line(
              "%.1f to %.1f  %8d %8.3f %8.3f",
              bin.low, bin.high, bin.links, bin.meanProbability, bin.right));
    }
    return table
        + Text.line(
            "Expected calibration error: %.3f over %s",
            expectedError(), Printable.count(links(), "link"));
  }
}
