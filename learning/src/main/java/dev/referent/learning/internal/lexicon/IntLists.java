package dev.referent.learning.internal.lexicon;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Many short lists of ints in one array. */
public final class IntLists {
  private final int[] starts;
  private final int[] values;

  public IntLists(List<int[]> lists) {
    starts = starts(lists.stream().mapToInt(list -> list.length).toArray());
    values = lists.stream().flatMapToInt(Arrays::stream).toArray();
  }

  public IntLists(BinaryReader in) {
    starts = starts(in.getInts());
    values = in.getInts();
  }

  public int[] get(int index) {
    return Arrays.copyOfRange(values, starts[index], starts[index + 1]);
  }

  public void write(BinaryWriter out) {
    // Lengths compress far better than offsets.
    out.putInts(IntStream.range(1, starts.length).map(i -> starts[i] - starts[i - 1]).toArray());
    out.putInts(values);
  }

  private static int[] starts(int[] lengths) {
    int[] starts = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) {
      starts[i + 1] = starts[i] + lengths[i];
    }
    return starts;
  }
}
