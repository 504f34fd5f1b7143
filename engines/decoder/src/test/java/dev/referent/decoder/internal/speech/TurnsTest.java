package dev.referent.decoder.internal.speech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private static final int[] ENTITIES = {7, 8, 9, Turns.STRANGER};

  @Test
  void chancesAreThoseOfAllSequencesAddedUp() {
    Random random = new Random(1);
    Supplier<float[]> scores =
        () ->
            new float[] {
              random.nextFloat(4), random.nextFloat(4), random.nextFloat(4), random.nextFloat(4)
            };
    List<Turns.Step> steps =
        Stream.generate(() -> new Turns.Step(ENTITIES, scores.get(), scores.get()))
            .limit(5)
            .toList();
    double[][] sums = new double[steps.size()][ENTITIES.length];
    for (int sequence = 0; sequence < 1 << (2 * steps.size()); sequence++) {
      double score = 0;
      for (int q = 0, latest = 3, other = 3; q < steps.size(); q++) {
        int speaker = (sequence >> (2 * q)) & 3;
        Turns.Move move =
            speaker == latest && speaker != 3
                ? Turns.Move.GOES_ON
                : other == 3
                    ? Turns.Move.ANSWERS_FIRST
                    : speaker == other ? Turns.Move.REPLIES : Turns.Move.BREAKS_IN;
        score += steps.get(q).ofEntity()[speaker] + steps.get(q).ofMove()[move.ordinal()];
        other = move == Turns.Move.GOES_ON ? other : latest;
        latest = speaker;
      }
      for (int q = 0; q < steps.size(); q++) {
        sums[q][(sequence >> (2 * q)) & 3] += Math.exp(score);
      }
    }

    Turns turns = new Turns(steps);
    for (int q = 0; q < steps.size(); q++) {
      double total = DoubleStream.of(sums[q]).sum();
      assertThat(turns.ofEntity.get(q))
          .containsExactly(
              DoubleStream.of(sums[q]).map(sum -> sum / total).toArray(), within(1e-5));
    }
  }
}
