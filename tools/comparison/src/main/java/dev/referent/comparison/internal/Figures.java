package dev.referent.comparison.internal;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one trial found, as it passes from that JVM to the report's. */
record Figures(
    String language,
    String system,
    double conll,
    double ontoGum,
    double rate,
    double firstResult,
    double memory,
    double disk) {
  static Figures ofLine(String line) {
    String[] cells = line.split("\t", -1);
    double[] numbers = Stream.of(cells).skip(2).mapToDouble(Double::parseDouble).toArray();
    return new Figures(
        cells[0], cells[1], numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
  }

  String toLine() {
    return Stream.of(language, system, conll, ontoGum, rate, firstResult, memory, disk)
        .map(String::valueOf)
        .collect(Collectors.joining("\t"));
  }

  String title() {
    return system.replace("referent-", "Referent ").replace("corenlp-", "CoreNLP ");
  }
}
