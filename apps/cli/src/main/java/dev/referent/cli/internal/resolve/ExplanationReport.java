package dev.referent.cli.internal.resolve;

import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Printable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One document's explanations as plain text, with its mentions numbered from 1. */
final class ExplanationReport {
  /** How many rivals to list, for how many of them to list features, and how many features. */
  record Detail(int rivals, int explained, int features) {
    static final Detail ALL = new Detail(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  private final String text;
  private final List<Explanation> explanations;
  private final Detail detail;
  private final Map<Span, Integer> numbers = new HashMap<>();

  ExplanationReport(String text, List<Explanation> explanations, Detail detail) {
    this.text = text;
    this.explanations = explanations;
    this.detail = detail;
    explanations.forEach(explanation -> numbers.put(explanation.mention(), numbers.size() + 1));
  }

  /** Of every mention, or of those with the number or words {@code wanted}. */
  String render(@Nullable String wanted) {
    return explanations.stream()
        .filter(
            e ->
                wanted == null
                    || wanted.equals(String.valueOf(numbers.get(e.mention())))
                    || wanted.equalsIgnoreCase(words(e.mention())))
        .map(this::render)
        .collect(Collectors.joining("\n"));
  }

  private String render(Explanation explanation) {
    Span antecedent = explanation.antecedent().orElse(null);
    StringBuilder report = new StringBuilder(name(explanation.mention()));
    report.append(antecedent == null ? " starts an entity" : " refers to " + name(antecedent));
    explanation.constraint().ifPresent(name -> report.append(", by the constraint " + name));
    if (explanation.rivals().isEmpty()) {
      return report.append("; it has no candidates\n").toString();
    }
    boolean distances = explanation.scale() == Explanation.Scale.DISTANCE;
    report.append(distances ? "\n  distance\n" : "\n     score  probability\n");
    for (int i = 0; i < Math.min(detail.rivals(), explanation.rivals().size()); i++) {
      Explanation.Rival rival = explanation.rivals().get(i);
      report.append(
          row(
              rival.span().equals(antecedent),
              rival.score(),
              distances
                  ? ""
                  : String.format(Locale.ROOT, "%.2f", rival.probability().orElseThrow()),
              name(rival.span())));
      if (i < detail.explained() && detail.features() > 0) {
        appendFeatures(rival.contributions(), report);
      }
    }
    return report
        .append(
            row(
                antecedent == null,
                explanation.newEntityScore(),
                "",
                distances ? "the radius" : "a new entity"))
        .toString();
  }

  private void appendFeatures(List<Explanation.Contribution> all, StringBuilder report) {
    int shown = Math.min(detail.features(), all.size());
    for (Explanation.Contribution part : all.subList(0, shown)) {
      report.append(
          feature(
              part.weight(),
              part.feature() + (part.value().isEmpty() ? "" : " = " + part.value())));
    }
    if (shown < all.size()) {
      double rest = all.stream().skip(shown).mapToDouble(Explanation.Contribution::weight).sum();
      report.append(
          feature(rest, "(" + Printable.count(all.size() - shown, "other feature") + ")"));
    }
  }

  private static String row(boolean chosen, double score, String probability, String name) {
    return String.format(
        Locale.ROOT, "  %s%+7.2f  %11s  %s\n", chosen ? ">" : " ", score, probability, name);
  }

  private static String feature(double weight, String label) {
    return String.format(Locale.ROOT, "%+33.2f  %s\n", weight, Printable.line(label));
  }

  private String name(Span mention) {
    return (numbers.containsKey(mention) ? "[" + numbers.get(mention) + "] " : "")
        + Printable.quote(words(mention));
  }

  private String words(Span mention) {
    return text.substring(mention.start(), mention.end()).replaceAll("\\s+", " ");
  }
}
