package dev.referent.comparison.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Prints the trials as a table, and draws the English ones. Arguments: the trials and the chart.
 */
public final class Report {
  private Report() {}

  public static void main(String[] arguments) throws IOException {
    List<Figures> trials =
        Files.readAllLines(Path.of(arguments[0])).stream()
            .map(Figures::ofLine)
            .sorted(Comparator.comparing(Figures::language))
            .toList();
    System.out.println(
        "| Language | System | CoNLL F1 | On OntoGUM | Rate | First result | Peak memory | On disk |");
    System.out.println("|---".repeat(8) + "|");
    for (Figures each : trials) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.1f | %s | %,.0f | %.1f s | %,.0f MB | %,.0f MB |%n",
          each.language(),
          each.title(),
          each.conll(),
          Double.isNaN(each.ontoGum()) ? "" : String.format(Locale.ROOT, "%.1f", each.ontoGum()),
          each.rate(),
          each.firstResult(),
          each.memory(),
          each.disk());
    }
    Files.writeString(
        Path.of(arguments[1]),
        Chart.of(trials.stream().filter(each -> each.language().equals("en")).toList()));
  }
}
