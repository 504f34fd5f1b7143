package dev.referent.core.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.core.ReferentException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CrewTest {
  private final AtomicInteger atWork = new AtomicInteger(1);

  @Property(tries = 50, seed = "1")
  void resultsAndProgressComeInOrderOnTheCallersThread(
      @ForAll @IntRange(max = 300) int count,
      @ForAll @IntRange(min = 1, max = 9) int size,
      @ForAll @IntRange(min = 1, max = 5) int threads) {
    Thread caller = Thread.currentThread();
    List<Integer> squares = new ArrayList<>();
    List<Double> shares = new ArrayList<>();

    new Crew(new AtomicInteger(1), threads, shares::add)
        .during(0.5, 1)
        .inBatches(
            count,
            size,
            i -> i * i,
            square -> {
              assertThat(Thread.currentThread()).isSameAs(caller);
              squares.add(square);
            });

    assertThat(squares).isEqualTo(IntStream.range(0, count).mapToObj(i -> i * i).toList());
    assertThat(shares).hasSize((count + size - 1) / size).isSorted().allMatch(each -> each > 0.5);
  }

  @Test
  void idleThreadsWorkAtTheSameTime() {
    CyclicBarrier meeting = new CyclicBarrier(3);
    Set<Integer> arrivals = new HashSet<>();

    crew(3).inBatches(3, 1, i -> arrive(meeting), arrivals::add);

    assertThat(arrivals).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void nobodyHelpsWhileOtherCallsUseTheCores() {
    Set<Thread> workers = new HashSet<>();
    atWork.set(4);

    crew(4).inBatches(500, 1, i -> Thread.currentThread(), workers::add);

    assertThat(workers).containsExactly(Thread.currentThread());
  }

  @Test
  void anEndlessInputIsDrawnOnlyALittleAheadOfAFailure() {
    AtomicInteger drawn = new AtomicInteger();
    Iterator<Integer> endless = Stream.generate(drawn::incrementAndGet).iterator();
    List<Integer> delivered = new ArrayList<>();

    assertThatThrownBy(() -> crew(2).inOrder(endless, i -> 6 / (3 - i), delivered::add))
        .isInstanceOf(ArithmeticException.class);

    assertThat(delivered).containsExactly(3, 6);
    assertThat(drawn).hasValueLessThan(20);
  }

  @Test
  void anInterruptStopsTheWork() {
    assertThatThrownBy(
            () -> crew(2).inBatches(9, 1, i -> i, i -> Thread.currentThread().interrupt()))
        .isInstanceOf(ReferentException.class);

    assertThat(Thread.interrupted()).isTrue();
  }

  private Crew crew(int threads) {
    return new Crew(atWork, threads, done -> {});
  }

  private static int arrive(CyclicBarrier meeting) {
    try {
      return meeting.await(1, TimeUnit.MINUTES);
    } catch (InterruptedException | BrokenBarrierException | TimeoutException e) {
      throw new AssertionError(e);
    }
  }
}
