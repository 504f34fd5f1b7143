package dev.referent.comparison.internal;

import java.util.List;
import java.util.Locale;

/**
 * Accuracy against speed, as SVG. It shows OntoGUM, whose scheme is the one that CoreNLP learned.
 */
final class Chart {
  private static final int LEAST_F1 = 45;
  private static final int MOST_F1 = 75;
  private static final int LEAST_RATE = 10;
  private static final int MOST_RATE = 100_000;

  private Chart() {}

  static String of(List<Figures> trials) {
    StringBuilder svg =
        new StringBuilder(
            """
    <svg xmlns="http://www.w3.org/2000/svg" width="640" height="340" font-family="sans-serif" font-size="13">
    <title>CoNLL F1 against tokens a second</title>
    <rect width="640" height="340" fill="white"/>
    <text x="20" y="22">CoNLL F1 on OntoGUM, from raw text</text>
    <text x="330" y="330" text-anchor="middle">Tokens a second on one core (logarithmic)</text>
    """);
    for (int f1 = LEAST_F1; f1 <= MOST_F1; f1 += 5) {
      svg.append(
          String.format(
              Locale.ROOT,
              "<path d='M60 %d H600' stroke='#ddd'/><text x='35' y='%d'>%d</text>\n",
              y(f1),
              y(f1) + 4,
              f1));
    }
    for (int rate = LEAST_RATE; rate <= MOST_RATE; rate *= 10) {
      svg.append(
          String.format(
              Locale.ROOT,
              "<path d='M%d 40 V280' stroke='#ddd'/><text x='%1$d' y='302' text-anchor='middle'>%,d</text>\n",
              x(rate),
              rate));
    }
    for (Figures each : trials) {
      boolean below =
          trials.stream()
              .anyMatch(
                  other ->
                      other.ontoGum() > each.ontoGum()
                          && Math.abs(x(other.rate()) - x(each.rate())) < 100);
      svg.append(
          String.format(
              Locale.ROOT,
              "<circle cx='%d' cy='%d' r='6' fill='%s'/><text x='%1$d' y='%d' text-anchor='middle'>%s</text>\n",
              x(each.rate()),
              y(each.ontoGum()),
              each.system().startsWith("referent") ? "#0072b2" : "#777",
              y(each.ontoGum()) + (below ? 21 : -11),
              each.title()));
    }
    return svg.append("</svg>\n").toString();
  }

  private static long x(double rate) {
    return Math.round(60 + 135 * Math.log10(rate / LEAST_RATE));
  }

  private static long y(double f1) {
    return Math.round(280 - 8 * (f1 - LEAST_F1));
  }
}
