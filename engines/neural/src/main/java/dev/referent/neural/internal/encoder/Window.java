package dev.referent.neural.internal.encoder;

import dev.referent.core.internal.analysis.Reading;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Units {@code start} to {@code end}, end excluded, after some of those before them as context. It
 * mirrors {@code windows.py}.
 *
 * @param clues those of each piece in turn
 * @param firsts each unit's first piece
 */
public record Window(int start, int end, int[] pieces, int[] clues, int[] firsts, int[] lasts) {
  private static final int CORE_PIECES = 320;
  private static final int CONTEXT_PIECES = 32;

  public int size() {
    return end - start;
  }

  /** Each is cut only when it is asked for. */
  public static Stream<Window> over(Reading reading, Vocabulary vocabulary) {
    IntFunction<@Nullable Window> from =
        start -> start < reading.size() ? at(reading, vocabulary, start) : null;
    return Stream.iterate(from.apply(0), Objects::nonNull, window -> from.apply(window.end));
  }

  /** As many whole sentences as fit, or else as many units. */
  private static Window at(Reading reading, Vocabulary vocabulary, int start) {
    List<int[]> core = fitting(reading, vocabulary, start, 1, CORE_PIECES);
    int end = start + core.size();
    while (end > start
        && end < reading.size()
        && reading.sentences()[end] == reading.sentences()[end - 1]) {
      end--;
    }
    end = end > start ? end : start + core.size();
    List<int[]> split = fitting(reading, vocabulary, start - 1, -1, CONTEXT_PIECES);
    int begin = start - split.size();
    Collections.reverse(split);
    split.addAll(core.subList(0, end - start));

    int kinds = reading.clues().get(start).size();
    int[] pieces = new int[2 + split.stream().mapToInt(each -> each.length).sum()];
    Window window =
        new Window(
            start,
            end,
            pieces,
            new int[pieces.length * kinds],
            new int[end - start],
            new int[end - start]);
    int at = 0;
    pieces[at++] = vocabulary.opening;
    for (int unit = begin; unit < end; unit++) {
      int[] own = split.get(unit - begin);
      if (unit >= start) {
        window.firsts[unit - start] = at;
        window.lasts[unit - start] = at + own.length - 1;
      }
      for (int piece : own) {
        for (int kind = 0; kind < kinds; kind++) {
          window.clues[at * kinds + kind] = vocabulary.clueId(reading.clues().get(unit).get(kind));
        }
        pieces[at++] = piece;
      }
    }
    pieces[at] = vocabulary.closing;
    return window;
  }

  private static List<int[]> fitting(
      Reading reading, Vocabulary vocabulary, int from, int step, int room) {
    List<int[]> split = new ArrayList<>();
    int used = 0;
    for (int unit = from; unit >= 0 && unit < reading.size(); unit += step) {
      int[] pieces = vocabulary.split(reading.units().get(unit).form(), reading.isSpaced(unit));
      used += pieces.length;
      if (used > room) {
        break;
      }
      split.add(pieces);
    }
    return split;
  }
}
