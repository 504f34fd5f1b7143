package dev.referent.core.internal.result;

import dev.referent.core.Gender;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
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
  private static final int USES_OF_A_CHARACTER = 30;
  private static final int LONGEST_DESCRIPTION = 8;

  private EntityNames() {}

  /** What one mention would have its entity called: the name in it, or else its description. */
  public static String of(Language language, Analysis analysis, Span mention, Phrase phrase) {
    boolean bareName = phrase.isName() && !phrase.coordinated();
    boolean whole = phrase.last() - phrase.first() < LONGEST_DESCRIPTION || phrase.coordinated();
    boolean possessive =
        phrase.last() > phrase.headLast()
            && analysis.token(phrase.last()).relation().equals("case");
    Span tokens =
        analysis.span(
            bareName ? language.nameStart(analysis, phrase) : phrase.first(),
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
      Language language,
      Analysis analysis,
      List<LinkedMention> cluster,
      Set<String> definedTerms,
      @Nullable Identity identity) {
    List<String> own = of(language, analysis, cluster, definedTerms);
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

  private static List<String> of(
      Language language, Analysis analysis, List<LinkedMention> cluster, Set<String> definedTerms) {
    List<LinkedMention> named = cluster.stream().filter(each -> each.phrase().isName()).toList();
    List<LinkedMention> proper =
        named.stream().filter(each -> !language.isTitle(analysis, each.phrase())).toList();
    if (!proper.isEmpty()) {
      List<String> uses =
          proper.stream().map(each -> of(language, analysis, each.span(), each.phrase())).toList();
      List<String> own =
          uses.stream()
              .filter(use -> !definedTerms.contains(use))
              .distinct()
              .limit(MOST_RIVALS)
              .toList();
      // A defined term that is no form of the entity's own name is a role, as "Tenant" is.
      List<String> ranked =
          ranked(
              uses.stream()
                  .filter(
                      use ->
                          own.isEmpty()
                              || !definedTerms.contains(use)
                              || own.stream().anyMatch(name -> isPartOf(use, name)))
                  .toList());
      boolean character =
          uses.size() >= USES_OF_A_CHARACTER
              && cluster.stream()
                          .filter(
                              each ->
                                  each.phrase().toldGender() != Gender.UNKNOWN
                                      && each.phrase().agreement().personal())
                          .count()
                      * 4
                  >= uses.size();
      return character
          ? Stream.concat(Stream.of(ofCharacter(language.names(), uses)), ranked.stream())
              .distinct()
              .toList()
          : ranked;
    }
    LinkedMention description =
        Stream.concat(named.stream(), cluster.stream())
            .filter(mention -> !mention.phrase().isPronoun())
            .findFirst()
            .orElse(cluster.get(0));
    return List.of(of(language, analysis, description.span(), description.phrase()));
  }

  /**
   * How often each name is used, in order of first use. A name that is typed in several letter
   * cases counts as its commonest spelling; on a tie, not as a heading's capitals.
   */
  public static Map<String, Integer> counted(List<String> uses) {
    Map<String, Map<String, Integer>> spellings = new LinkedHashMap<>();
    for (String use : uses) {
      spellings
          .computeIfAbsent(use.toLowerCase(Locale.ROOT), unseen -> new LinkedHashMap<>())
          .merge(use, 1, Integer::sum);
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Map<String, Integer> same : spellings.values()) {
      counts.put(
          Collections.max(
                  same.entrySet(),
                  Map.Entry.<String, Integer>comparingByValue()
                      .thenComparing(
                          each -> each.getKey().chars().anyMatch(Character::isLowerCase)))
              .getKey(),
          same.values().stream().mapToInt(Integer::intValue).sum());
    }
    return counts;
  }

  /**
   * Among so many uses there is always a "Poor Anne", so the longest will not do. It is the most
   * used full name that has the words of the usual one, or else that one.
   */
  private static String ofCharacter(NameGrammar grammar, List<String> uses) {
    Map<String, Integer> counts = counted(uses);
    List<String> byUse =
        counts.keySet().stream()
            .sorted(
                Comparator.comparing((String name) -> -counts.getOrDefault(name, 0))
                    .thenComparingInt(String::length))
            .limit(MOST_RIVALS)
            .toList();
    List<String> usual = grammar.person(byUse.get(0)).words();
    return byUse.stream()
        .filter(
            name -> {
              PersonName parts = grammar.person(name);
              return parts.words().size() > Math.min(1, usual.size())
                  && parts.words().containsAll(usual)
                  && !name.matches(".* \\p{Lu}\\.?");
            })
        .findFirst()
        .orElse(byUse.get(0));
  }

  /** The full name, and then the others. */
  static List<String> ranked(List<String> used) {
    Map<String, Integer> counts = counted(used);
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

  /** Whether the one is the other, or is made of some of its words, or abbreviates it. */
  public static boolean isPartOf(String part, String name) {
    return words(name).containsAll(words(part))
        || abbreviates(part, name)
        || (!part.isEmpty()
            && Character.isIdeographic(part.codePointAt(0))
            && CodePoints.bounded(name).contains(CodePoints.bounded(part)));
  }

  /** By its initials, or by some of its ideographs in their order. */
  public static boolean abbreviates(String brief, String name) {
    if (brief.length() < 2 || brief.length() >= name.length()) {
      return false;
    }
    if (!Character.isIdeographic(brief.codePointAt(0))) {
      StringBuilder initials = new StringBuilder();
      SPACE
          .splitAsStream(CodePoints.bounded(name))
          .filter(word -> !word.isEmpty() && Character.isUpperCase(word.codePointAt(0)))
          .forEach(word -> initials.appendCodePoint(word.codePointAt(0)));
      return brief.replace(".", "").contentEquals(initials);
    }
    int matched = 0;
    for (int i = 0; i < name.length() && matched < brief.length(); i++) {
      matched += name.charAt(i) == brief.charAt(matched) ? 1 : 0;
    }
    return matched == brief.length();
  }

  private static Set<String> words(String name) {
    return new HashSet<>(
        List.of(SPACE.split(CodePoints.bounded(name).toLowerCase(Locale.ROOT), -1)));
  }
}
