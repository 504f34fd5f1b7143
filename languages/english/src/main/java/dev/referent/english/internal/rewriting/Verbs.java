package dev.referent.english.internal.rewriting;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.languages.internal.Words;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The forms that verbs take once a name stands for their pronoun. */
final class Verbs {
  private static final Map<String, String> THIRD_PERSON =
      Map.of("am", "is", "are", "is", "were", "was", "have", "has", "ai", "ai");
  private static final Map<String, String> UNAMBIGUOUS_CLITICS =
      Map.of("'ll", "will", "'re", "are", "'ve", "have", "'m", "am");
  private static final Set<String> NEVER_PASSIVE =
      Words.of(
          "been got gotten had come become arrived happened died fallen risen grown stayed remained");
  // "He's called Tomas" has no object, whatever the parser makes of the name.
  private static final Set<String> NAMING = Words.of("called named nicknamed considered");

  private Verbs() {}

  /** The clitic after a pronoun, spelt out. */
  static Optional<Edit> clitic(Analysis analysis, int pronoun, boolean toThirdPerson, int entity) {
    int clitic = pronoun + 1;
    String word =
        switch (analysis.lower(clitic)) {
          // "It's" is a common slip for "its".
          case "'s" ->
              analysis.lower(pronoun).equals("it") && analysis.tag(clitic).equals("POS")
                  ? null
                  : isPerfect(analysis, clitic) ? "has" : "is";
          case "'d" -> isPastPerfect(analysis, clitic) ? "had" : "would";
          default -> UNAMBIGUOUS_CLITICS.get(analysis.lower(clitic));
        };
    if (word == null) {
      return Optional.empty();
    }
    Span span = analysis.token(clitic).span();
    boolean spaced = Character.isWhitespace(analysis.document().text().charAt(span.start() - 1));
    String agreeing = toThirdPerson ? THIRD_PERSON.getOrDefault(word, word) : word;
    return Optional.of(new Edit(span, spaced ? agreeing : " " + agreeing, entity));
  }

  private static boolean isPerfect(Analysis analysis, int clitic) {
    int verb = afterAdverbs(analysis, clitic);
    if (NEVER_PASSIVE.contains(analysis.lower(verb))) {
      return true;
    }
    if (!analysis.tag(verb).matches("VB[ND]") || NAMING.contains(analysis.lower(verb))) {
      return false;
    }
    return Syntax.children(analysis, verb)
            .anyMatch(child -> child > verb && analysis.token(child).relation().equals("obj"))
        || (analysis.token(clitic).relation().equals("aux")
            && !analysis.lower(verb + 1).equals("by"));
  }

  private static boolean isPastPerfect(Analysis analysis, int clitic) {
    int verb = afterAdverbs(analysis, clitic);
    return analysis.lower(clitic + 1).equals("better") || analysis.tag(verb).matches("VB[ND]");
  }

  private static int afterAdverbs(Analysis analysis, int token) {
    int next = token + 1;
    while (analysis.tag(next).startsWith("RB")) {
      next++;
    }
    return next;
  }

  /** Empty for a verb that needs no change, and for a clitic. */
  static Optional<Edit> inThirdPerson(Analysis analysis, int verb, int entity) {
    Span span = analysis.token(verb).span();
    String typed = analysis.document().text().substring(span.start(), span.end());
    String lower = analysis.lower(verb);
    if (analysis.tag(verb).equals("VBZ") || lower.equals("was") || lower.startsWith("'")) {
      return Optional.empty();
    }
    String form =
        THIRD_PERSON.getOrDefault(
            lower,
            lower.matches(".*(?:[sxzo]|[cs]h)")
                ? lower + "es"
                : lower.matches(".*[^aeiou]y")
                    ? lower.substring(0, lower.length() - 1) + "ies"
                    : lower + "s");
    boolean keepsFirst = form.charAt(0) == lower.charAt(0);
    String first =
        keepsFirst
            ? typed.substring(0, 1)
            : Character.isUpperCase(typed.charAt(0))
                ? form.substring(0, 1).toUpperCase(Locale.ROOT)
                : form.substring(0, 1);
    return Optional.of(new Edit(span, first + form.substring(1), entity));
  }
}
