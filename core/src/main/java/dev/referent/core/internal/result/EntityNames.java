package dev.referent.core.internal.result;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what to call an entity. A name never holds a character from outside its mention. */
public final class EntityNames {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\u0085]++");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final int MOST_RIVALS = 30;
  private static final int LONGEST_DESCRIPTION = 8;

  private EntityNames() {}

  /** What one mention would have its entity called: the name in it, or else its description. */
  public static String of(Analysis analysis, Span mention, Phrase phrase) {
    boolean bareName = phrase.isName() && !phrase.coordinated();
    boolean whole = phrase.last() - phrase.first() < LONGEST_DESCRIPTION || phrase.coordinated();
    boolean possessive =
        phrase.last() > phrase.headLast()
            && analysis.token(phrase.last()).relation().equals("case");
    Span tokens =
        analysis.span(
            bareName ? phrase.headFirst() : phrase.first(),
            bareName || !whole
                ? phrase.headLast()
                : possessive ? phrase.last() - 1 : phrase.last());
    // A mention may begin or end inside a token.
    int start = Math.max(tokens.start(), mention.start());
    int end = Math.min(tokens.end(), mention.end());
    return onOneLine(analysis.document().text().substring(start, end));
  }

  /** Single spaces, and none for a line break beside an ideograph, where lines wrap anywhere. */
  static String onOneLine(String words) {
    return SPACE
        .matcher(words)
        .replaceAll(
            gap -> {
              boolean besideIdeograph =
                  (gap.start() > 0 && Character.isIdeographic(words.codePointBefore(gap.start())))
                      || (gap.end() < words.length()
                          && Character.isIdeographic(words.codePointAt(gap.end())));
              return besideIdeograph && LINE_BREAK.matcher(gap.group()).find() ? "" : " ";
            });
  }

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
      if (mention.phrase().isName()) {
        counts.merge(of(analysis, mention.span(), mention.phrase()), 1, Integer::sum);
      }
    }
    if (counts.isEmpty()) {
      LinkedMention description =
          cluster.stream()
              .filter(mention -> !mention.phrase().isPronoun())
              .findFirst()
              .orElse(cluster.get(0));
      return List.of(of(analysis, description.span(), description.phrase()));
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
            rivals.stream()
                .filter(name -> rivals.stream().noneMatch(other -> pads(name, other, counts)))
                .toList(),
            Comparator.comparingInt(uses).thenComparingInt(String::length));
    return Stream.concat(
            Stream.of(best), counts.keySet().stream().filter(name -> !name.equals(best)))
        .toList();
  }

  /** As "Poor Miss Vale" and "Vale weary" do, where "Miss Vale" and "Vale" are commoner. */
  private static boolean pads(String name, String other, Map<String, Integer> counts) {
    boolean epithet = other.contains(" ") && name.endsWith(" " + other);
    boolean runsOn =
        name.startsWith(other + " ")
            && other.chars().anyMatch(Character::isUpperCase)
            && name.chars().skip(other.length() + 1L).allMatch(Character::isLowerCase);
    return (epithet || runsOn) && counts.getOrDefault(other, 0) > counts.getOrDefault(name, 0);
  }

  private static boolean isPartOf(String part, String name) {
    return words(name).containsAll(words(part))
        || (!part.isEmpty()
            && Character.isIdeographic(part.codePointAt(0))
            && CodePoints.bounded(name).contains(CodePoints.bounded(part)));
  }

  private static Set<String> words(String name) {
    return new HashSet<>(
        List.of(SPACE.split(CodePoints.bounded(name).toLowerCase(Locale.ROOT), -1)));
  }
}
