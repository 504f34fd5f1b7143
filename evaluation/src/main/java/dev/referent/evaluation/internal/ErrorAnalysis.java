package dev.referent.evaluation.internal;

import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.evaluation.internal.LinkError.Cause;
import dev.referent.evaluation.internal.LinkError.Side;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Counts wrong and missed links by cause and by the forms of their two ends, and keeps a few
 * examples of each group. Its memory does not grow with the corpus. Not for several threads.
 */
public final class ErrorAnalysis {
  private static final int EXAMPLES = 3;
  private static final int GROUPS_WITH_EXAMPLES = 12;

  private record Kind(Side side, Cause cause, String forms) {}

  private static final class Group {
    long count;

    /** Those of the lowest hashes, which is a repeatable sample from all over the corpus. */
    final TreeMap<Integer, String> examples = new TreeMap<>();
  }

  private final Map<Kind, Group> groups =
      new TreeMap<>(
          Comparator.comparing(Kind::side).thenComparing(Kind::cause).thenComparing(Kind::forms));

  /**
   * Adds a document whose gold spans index the resolution's text. Resolve it with singletons kept:
   * without them, a mention that was found and left unlinked looks as if it was not found.
   */
  public void add(String documentKey, List<LabelledEntity> gold, Resolution resolution) {
    String text = resolution.document().text();
    for (LinkError error : LinkErrors.find(gold, resolution)) {
      String forms =
          MentionForms.of(error.anaphor(), resolution)
              + " -> "
              + MentionForms.of(error.antecedent(), resolution);
      Group group =
          groups.computeIfAbsent(new Kind(error.side(), error.cause(), forms), kind -> new Group());
      group.count++;
      Span anaphor = error.anaphor().span();
      int hash = (documentKey.hashCode() + anaphor.start()) * 0x9E3779B1;
      group.examples.put(
          hash, documentKey + ": " + Excerpts.of(text, error.antecedent().span(), anaphor));
      if (group.examples.size() > EXAMPLES) {
        group.examples.pollLastEntry();
      }
    }
  }

  /** Plain text: for wrong links and then missed ones, the causes and the groups, largest first. */
  public String render() {
    return render(Side.WRONG, "Wrong links") + "\n" + render(Side.MISSED, "Missed links");
  }

  private String render(Side side, String title) {
    List<Map.Entry<Kind, Group>> largestFirst =
        groups.entrySet().stream()
            .filter(entry -> entry.getKey().side == side)
            .sorted(Comparator.comparingLong(entry -> -entry.getValue().count))
            .toList();
    Map<Cause, Long> byCause = new EnumMap<>(Cause.class);
    largestFirst.forEach(e -> byCause.merge(e.getKey().cause, e.getValue().count, Long::sum));
    long total = byCause.values().stream().mapToLong(Long::longValue).sum();
    StringBuilder report = new StringBuilder(Text.line("%s: %d", title, total));
    byCause.forEach((cause, count) -> report.append(row(count, total, label(cause))));
    if (total > 0) {
      report.append(Text.line("\n%s by kind (anaphor -> antecedent)", title));
    }
    for (int rank = 0; rank < largestFirst.size(); rank++) {
      Kind kind = largestFirst.get(rank).getKey();
      Group group = largestFirst.get(rank).getValue();
      report.append(row(group.count, total, kind.forms + ", " + label(kind.cause)));
      if (rank < GROUPS_WITH_EXAMPLES) {
        group.examples.values().forEach(line -> report.append(Text.line("%18s%s", "", line)));
      }
    }
    return report.toString();
  }

  private static String row(long count, long total, String label) {
    return Text.line("%7d %5.1f%%  %s", count, 100.0 * count / total, label);
  }

  private static String label(Cause cause) {
    return cause.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
