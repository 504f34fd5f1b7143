package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;

/** Reads a word's class and gender from its English glosses. */
record Glosses(NounSenses senses) {
  private static final Pattern ASIDE = Pattern.compile("\\(.*?\\)|\\[.*?]|\\S*\\p{IsHan}\\S*");
  private static final Pattern AFTER_HEAD =
      Pattern.compile("(,| (of|in|on|at|for|from|with|by|to|who|that|which|used|or)\\b).*");
  private static final Pattern NO_NOUN =
      Pattern.compile(
          "(to|CL:|see|also|variant|old variant|abbr|classifier|used|lit\\.|fig\\.|Taiwan pr|erhua)\\b.*|.*\\(idiom\\).*");
  private static final Pattern LIFE_DATES =
      Pattern.compile(
          "\\((c\\. )?-?\\d{2,4}( ?BC)?-(\\d{0,4})( ?[A-D]{2})?\\), |\\((name|.*\\b(surname|given name))\\)|^surname ");
  private static final Pattern NOT_A_LIFE =
      Pattern.compile("(?i)^[^(,]*\\b(dynasty|war|period|kingdom|empire|rebellion|revolution)\\b");
  private static final Pattern FEMALE =
      Pattern.compile(
          "(?i)(wom[ae]n|female|girl|lad(y|ies)|wife|mother|mom|mama|daughter|sister|aunt(ie|y)?|grand(ma|mother|daughter)|niece|actress|queen|empress|princess|bride|widow|miss|mrs|ms|madam|maid(en)?|nun|concubine|girlfriend|hostess|waitress|\\w+woman|goddess|heroine)(-in-law|s)?");
  private static final Pattern MALE =
      Pattern.compile(
          "(?i)(man|male|boy|gentleman|husband|father|dad|papa|son|brother|uncle|grand(pa|father|son)|nephew|king|emperor|prince|bridegroom|widower|mr|mister|sir|monk|boyfriend|duke|lad|eunuch)(-in-law|s)?");

  /** The sense of the noun that heads a common word's gloss. */
  Optional<NounSenses.Sense> noun(String gloss) throws JWNLException {
    List<String> words = NO_NOUN.matcher(gloss).matches() ? List.of() : headPhrase(gloss);
    for (int first = Math.max(0, words.size() - 3); first < words.size(); first++) {
      Optional<NounSenses.Sense> sense =
          senses.of(String.join(" ", words.subList(first, words.size())));
      if (sense.isPresent() && !sense.get().instance()) {
        return sense;
      }
    }
    return Optional.empty();
  }

  /** A name's glosses give its dates, say what it is, or spell it as WordNet knows it. */
  SemanticClass name(List<String> glosses) throws JWNLException {
    for (String gloss : glosses) {
      if (LIFE_DATES.matcher(gloss).find() && !NOT_A_LIFE.matcher(gloss).find()) {
        return SemanticClass.PER;
      }
      Optional<NounSenses.Sense> known = senses.of(String.join(" ", headPhrase(gloss)));
      if (known.isPresent() && known.get().instance() && !gloss.matches(".*[,(].*")) {
        return known.get().semanticClass();
      }
      for (String part : gloss.split("[,(]", -1)) {
        SemanticClass found =
            noun(part.replace(")", "").strip())
                .map(NounSenses.Sense::semanticClass)
                .orElse(SemanticClass.UNKNOWN);
        if (found != SemanticClass.UNKNOWN) {
          return found;
        }
      }
      if (known.isPresent()) {
        return known.get().semanticClass();
      }
    }
    return SemanticClass.UNKNOWN;
  }

  /** In "mother's brother" the last word decides; in "female singer", the one that has a gender. */
  static Gender gender(String gloss) {
    Gender gender = Gender.UNKNOWN;
    for (String word : headPhrase(gloss)) {
      gender =
          FEMALE.matcher(word).matches()
              ? Gender.FEMALE
              : MALE.matcher(word).matches() ? Gender.MALE : gender;
    }
    return gender;
  }

  private static List<String> headPhrase(String gloss) {
    String phrase =
        AFTER_HEAD.matcher(ASIDE.matcher(gloss).replaceAll(" ").strip()).replaceFirst("");
    return Stream.of(phrase.toLowerCase(Locale.ROOT).split("[\\s.]+", -1))
        .filter(word -> !word.isEmpty() && !word.equals("the"))
        .toList();
  }
}
