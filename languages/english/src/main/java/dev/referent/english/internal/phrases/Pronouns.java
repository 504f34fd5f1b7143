package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The table of pronouns, in which a tilde marks an old, clipped or dialect form. */
public final class Pronouns {
  record Entry(Pronoun pronoun, Agreement agreement) {}

  private static final Pattern BEFORE_A_BACK =
      Pattern.compile(
          "on|onto|upon|behind|down|across|against|at|in|of|broken?"
              + "|(?:arch|hurt|injur|patt?|rubb?|scratch|straighten|strain|turn)(?:e?s?|ed|ing)");

  private static final Map<String, Entry> BY_WORD = new HashMap<>();
  private static final Set<String> NONSTANDARD = new HashSet<>();
  private static final Entry RELATIVE_THAT =
      new Entry(
          new Pronoun("which", 0, Pronoun.Use.RELATIVE),
          new Agreement(Gender.UNKNOWN, GrammaticalNumber.UNKNOWN, false));

  static {
    Agreement onePerson = new Agreement(Gender.UNKNOWN, GrammaticalNumber.SINGULAR, true);
    Agreement anyPeople = new Agreement(Gender.UNKNOWN, GrammaticalNumber.UNKNOWN, true);
    Agreement oneThing = new Agreement(Gender.NEUTER, GrammaticalNumber.SINGULAR, false);
    Agreement several = new Agreement(Gender.UNKNOWN, GrammaticalNumber.PLURAL, false);
    personal(1, onePerson, "i me", "my mine", "myself");
    personal(
        1,
        new Agreement(Gender.UNKNOWN, GrammaticalNumber.PLURAL, true),
        "we us ~'s",
        "our ours",
        "ourselves");
    personal(
        2,
        anyPeople,
        "you ~ye ~ya ~u ~thou ~tha ~thee ~y'all",
        "your yours ~ur ~thy ~thine ~yer",
        "yourself yourselves ~thyself");
    personal(
        3,
        new Agreement(Gender.MALE, GrammaticalNumber.SINGULAR, true),
        "he him",
        "his",
        "himself");
    personal(
        3,
        new Agreement(Gender.FEMALE, GrammaticalNumber.SINGULAR, true),
        "she her",
        "hers",
        "herself");
    personal(3, oneThing, "it", "its", "itself");
    personal(3, several, "they them ~'em ~em", "their theirs", "themselves themself");
    add("this that", new Pronoun("this", 0, Pronoun.Use.DEMONSTRATIVE), oneThing);
    add("these those", new Pronoun("these", 0, Pronoun.Use.DEMONSTRATIVE), several);
    add("who whom whose", new Pronoun("who", 0, Pronoun.Use.RELATIVE), anyPeople);
    add(
        "which",
        RELATIVE_THAT.pronoun,
        new Agreement(Gender.NEUTER, GrammaticalNumber.UNKNOWN, false));
  }

  private Pronouns() {}

  /** Out of context, only its capitals tell that "US" is none. */
  public static Optional<Pronoun> typed(String word) {
    return Optional.ofNullable(
            word.equals("US") ? null : BY_WORD.get(word.toLowerCase(Locale.ROOT)))
        .map(Entry::pronoun);
  }

  /** Whether a pronoun in lower case is one of today's written English. */
  public static boolean isStandard(String word) {
    return BY_WORD.containsKey(word) && !NONSTANDARD.contains(word);
  }

  /** Taggers take every "her back" for that of "called her back". */
  static @Nullable Entry at(Analysis analysis, int token) {
    boolean hers =
        analysis.lower(token).equals("her")
            && analysis.lower(token + 1).equals("back")
            && BEFORE_A_BACK.matcher(analysis.lower(token - 1)).matches();
    return hers ? BY_WORD.get("hers") : of(analysis.token(token));
  }

  /** Null for other words, and for look-alikes such as "US" and a "mine". */
  static @Nullable Entry of(Token token) {
    Entry entry = BY_WORD.get(token.lower());
    String tag = token.tag();
    boolean ambiguous =
        token.lower().equals("mine")
            || token.lower().length() == 1
            || token.word().shape().equals("XX");
    if (entry == null
        || (tag.startsWith("NN") && ambiguous)
        || (token.lower().equals("'s") && !tag.equals("PRP"))) {
      return null;
    }
    if (token.lower().equals("her") && tag.equals("PRP$")) {
      return BY_WORD.get("hers");
    }
    return token.lower().equals("that") && tag.equals("WDT") ? RELATIVE_THAT : entry;
  }

  private static void personal(
      int person, Agreement agreement, String plain, String possessive, String reflexive) {
    String base = plain.split(" ", -1)[0];
    add(plain, new Pronoun(base, person, Pronoun.Use.PLAIN), agreement);
    add(possessive, new Pronoun(base, person, Pronoun.Use.POSSESSIVE), agreement);
    add(reflexive, new Pronoun(base, person, Pronoun.Use.REFLEXIVE), agreement);
  }

  private static void add(String words, Pronoun pronoun, Agreement agreement) {
    for (String word : words.split(" ", -1)) {
      String form = word.replace("~", "");
      BY_WORD.put(form, new Entry(pronoun, agreement));
      if (!form.equals(word)) {
        NONSTANDARD.add(form);
      }
    }
  }
}
