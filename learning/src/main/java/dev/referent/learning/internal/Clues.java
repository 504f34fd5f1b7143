package dev.referent.learning.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What describes one option of a choice: named amounts, most of them 1. */
public final class Clues {
  final List<String> names = new ArrayList<>();
  float[] amounts = new float[0];

  public Clues add(String name) {
    return add(name, 1);
  }

  public Clues addIf(boolean condition, String name) {
    return add(name, condition ? 1 : 0);
  }

  public Clues add(String name, double amount) {
    if (amount != 0) {
      if (names.size() == amounts.length) {
        amounts = Arrays.copyOf(amounts, amounts.length + 10);
      }
      amounts[names.size()] = (float) amount;
      // A book keeps millions of clues, with a few hundred names between them.
      names.add(name.intern());
    }
    return this;
  }

  public Clues addAll(Clues more) {
    for (int i = 0; i < more.names.size(); i++) {
      add(more.names.get(i), more.amounts[i]);
    }
    return this;
  }

  public Clues without(String prefix) {
    Clues kept = new Clues();
    for (int i = 0; i < names.size(); i++) {
      kept.add(names.get(i), names.get(i).startsWith(prefix) ? 0 : amounts[i]);
    }
    return kept;
  }

  /** Adds each amount, times the factor, to the sum under its name. */
  public void addTo(Map<String, Double> sums, double factor) {
    for (int i = 0; i < names.size(); i++) {
      sums.merge(names.get(i), factor * amounts[i], Double::sum);
    }
  }

  /** The number of the first bound that the count does not pass, for a clue's name. */
  public static int band(int count, int... bounds) {
    int band = 0;
    while (band < bounds.length && count > bounds[band]) {
      band++;
    }
    return band;
  }
}
