package dev.referent.core.internal.result;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what to call an entity. */
final class EntityNames {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern WRAP_IN_CHINESE =
      Pattern.compile("(?<=\\p{IsHan})\\h*+\\R\\s*+|\\R\\s*+(?=\\p{IsHan})");
  private static final int MOST_RIVALS = 30;
  private static final int LONGEST_DESCRIPTION = 8;

  private EntityNames() {}

  /** The entity's name, and then its aliases. */
  static List<String> of(
      Analysis analysis, List<LinkedMention> cluster, @Nullable Identity identity) {
    List<String> own = of(analysis, cluster);
    if (identity == null) {
      return own;
    }
    if (cluster.stream().noneMatch(mention -> mention.phrase().isName())) {
      return List.of(identity.name());
    }
    // A speaker may go by a label such as "A", and then say their name.
    return identity.knownId() == null && !isPartOf(own.get(0), identity.name())
        ? own
        : Stream.concat(Stream.of(identity.name()), own.stream()).distinct().toList();
  }

  private static List<String> of(Analysis analysis, List<LinkedMention> cluster) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (LinkedMention mention : cluster) {
      Phrase phrase = mention.phrase();
      if (phrase.isName()) {
        counts.merge(
            phrase.coordinated()
                ? text(analysis, phrase.first(), phrase.last())
                : text(analysis, phrase.headFirst(), phrase.headLast()),
            1,
            Integer::sum);
      }
    }
    if (counts.isEmpty()) {
      return List.of(description(analysis, cluster));
    }
    List<String> rivals = counts.keySet().stream().limit(MOST_RIVALS).toList();
    // The name that accounts for the most uses, so that one wrong link cannot rename an entity.
    ToIntFunction<String> uses =
        name ->
            rivals.stream()
                .filter(other -> isPartOf(other, name))
                .mapToInt(other -> counts.getOrDefault(other, 0))
                .sum();
    String best =
        Collections.max(
            rivals.stream().filter(name -> !hasEpithet(name, rivals, counts)).toList(),
            Comparator.comparingInt(uses).thenComparingInt(String::length));
    return Stream.concat(
            Stream.of(best), counts.keySet().stream().filter(name -> !name.equals(best)))
        .toList();
  }

  /** As "Poor Miss Vale" has, where "Miss Vale" is commoner. */
  private static boolean hasEpithet(String name, List<String> rivals, Map<String, Integer> counts) {
    return rivals.stream()
        .anyMatch(
            other ->
                other.contains(" ")
                    && name.endsWith(" " + other)
                    && counts.getOrDefault(other, 0) > counts.getOrDefault(name, 0));
  }

  private static String description(Analysis analysis, List<LinkedMention> cluster) {
    Phrase phrase =
        cluster.stream()
            .map(LinkedMention::phrase)
            .filter(each -> !each.isPronoun())
            .findFirst()
            .orElse(cluster.get(0).phrase());
    boolean whole = phrase.last() - phrase.first() < LONGEST_DESCRIPTION || phrase.coordinated();
    boolean possessive =
        phrase.last() > phrase.headLast()
            && analysis.token(phrase.last()).relation().equals("case");
    return text(
        analysis,
        phrase.first(),
        !whole ? phrase.headLast() : possessive ? phrase.last() - 1 : phrase.last());
  }

  private static boolean isPartOf(String part, String name) {
    return words(name).containsAll(words(part))
        || (!part.isEmpty() && Character.isIdeographic(part.codePointAt(0)) && name.contains(part));
  }

  private static List<String> words(String name) {
    return List.of(SPACE.split(name.toLowerCase(Locale.ROOT), -1));
  }

  private static String text(Analysis analysis, int first, int last) {
    Span span = analysis.span(first, last);
    return SPACE
        .matcher(
            WRAP_IN_CHINESE
                .matcher(analysis.document().text().substring(span.start(), span.end()))
                .replaceAll(""))
        .replaceAll(" ");
  }
}
