package dev.referent.english.internal.rewriting;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.languages.internal.Words;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the object "her" before a word that a tagger takes for something of hers. */
final class Her {
  private static final Pattern NEEDS_A_RECIPIENT =
      Pattern.compile(
          "g[ia]ve[sn]?|giving|(?:offer|hand|award|grant|promis|serv)(?:e?s?|ed|ing)|len[dt]s?");
  private static final Pattern TAKES_A_BARE_INFINITIVE =
      Pattern.compile("s(?:ee[sn]?|aw)|hear[sd]?|watch(?:e[sd])?|lets?|ma[kd]es?|felt");
  private static final Set<String> INTRANSITIVE =
      Words.of(
          "blush cough cry dance fall frown jump laugh nod run scream shiver sigh sleep smile sob walk wince");

  private Her() {}

  static boolean isObject(Language language, Analysis analysis, int her) {
    String verb = analysis.lower(her - 1);
    return analysis.lower(her).equals("her")
        && ((TAKES_A_BARE_INFINITIVE.matcher(verb).matches()
                && INTRANSITIVE.contains(analysis.lower(her + 1)))
            || (NEEDS_A_RECIPIENT.matcher(verb).matches() && isRecipient(language, analysis, her)));
  }

  /** "I gave her soup", but not "She gave her word", "I gave her son soup" or "her soup to him". */
  private static boolean isRecipient(Language language, Analysis analysis, int her) {
    int verb = her - 1;
    int noun = analysis.token(her).parent();
    if (noun < her || analysis.token(noun).semanticClass().equals("person")) {
      return false;
    }
    int next = analysis.token(noun).subtreeLast() + 1;
    return !analysis.tag(next).matches("DT|NN.*|JJ|CD|TO|RP")
        && !analysis.lower(next).matches("to|away|back")
        && Syntax.children(analysis, verb)
            .filter(child -> analysis.token(child).relation().equals("nsubj"))
            .mapToObj(subject -> language.describe(analysis, subject, subject, subject, null))
            .anyMatch(
                subject ->
                    subject.agreement().gender() == Gender.MALE
                        || (subject.isPronoun() && subject.agreement().gender() != Gender.FEMALE));
  }
}
