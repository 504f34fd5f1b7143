package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.speech.Replies;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the pairs of mentions that their sentence or their dialogue shows to be two. */
final class Contrasts {
  private static final float LIKELY_PARSE = 0.8f;
  private static final Set<String> ARGUMENTS = Set.of("obj", "iobj", "obl");

  /** Two mentions, by their positions. */
  record Pair(int earlier, int later) {}

  private final Language language;
  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Heads heads;
  private final Map<Integer, Integer> subjects = new HashMap<>();
  private final List<Pair> found = new ArrayList<>();

  private Contrasts(Language language, Analysis analysis, List<LinkedMention> mentions) {
    this.language = language;
    this.analysis = analysis;
    this.mentions = mentions;
    heads = new Heads(mentions);
  }

  static List<Pair> in(Language language, Analysis analysis, List<LinkedMention> mentions) {
    return new Contrasts(language, analysis, mentions).find();
  }

  private List<Pair> find() {
    List<Integer> all = heads.in(0, analysis.size()).stream().filter(heads::isFound).toList();
    all.stream()
        .filter(each -> head(each).relation().startsWith("nsubj"))
        .forEach(each -> subjects.put(head(each).parent(), each));
    int speaker = -1;
    for (int each : all) {
      if (head(each).certainty() > LIKELY_PARSE) {
        add(each, possessedBy(each));
        add(each, subjectOver(each));
        add(each, conjunctOf(each));
      }
      speaker = phrase(each).isSpeaker() ? each : speaker;
      if (phrase(each).pronoun().person() == 2 && speaker >= 0 && isInOneBreath(speaker, each)) {
        add(each, speaker);
      }
    }
    Replies.partners(language, analysis, mentions)
        .forEach((tag, others) -> others.forEach(other -> add(tag, other)));
    found.sort(Comparator.comparingInt(Pair::later));
    return found;
  }

  private void add(int one, int other) {
    if (other >= 0 && other != one) {
      found.add(new Pair(Math.min(one, other), Math.max(one, other)));
    }
  }

  /** Winnie is not "Winnie's mother", though a man may be "his own master". */
  private int possessedBy(int mention) {
    Token head = head(mention);
    boolean possesses =
        head.relation().equals("nmod:poss")
            && head.parent() > phrase(mention).last()
            && !language.cues().isPredicate(analysis, head.parent());
    return possesses ? heads.at(head.parent()) : -1;
  }

  /** The subject that it cannot be: "She listened to Maud", "He opened the doctor's door". */
  private int subjectOver(int mention) {
    Phrase phrase = phrase(mention);
    Token own = head(mention);
    boolean inner = own.relation().startsWith("nmod") && own.parent() >= 0;
    Token argument = inner ? analysis.token(own.parent()) : own;
    int subject = subjectOf(argument.parent());
    if (subject < 0
        || !ARGUMENTS.contains(argument.relation())
        || phrase(subject).head() > phrase.head()
        || language.cues().isPredicate(analysis, phrase.head())) {
      return -1;
    }
    // A parser takes the noun of "remained a popular choice" for an object.
    boolean identifies =
        phrase.isName()
            || (phrase.determiner() == Phrase.Determiner.DEFINITE
                && !phrase.isPronoun()
                && phrase.agreement().personal()
                && !argument.relation().equals("obj"));
    boolean two =
        Constraint.isHeOrShe(phrase(subject))
            ? identifies
            : !inner && phrase(subject).isPersonsName() && phrase.isPersonsName();
    return two ? subject : -1;
  }

  /** In "came to stay", the second verb has the subject of the first. */
  private int subjectOf(int verb) {
    boolean shared =
        verb > 1
            && analysis.token(verb - 1).relation().equals("mark")
            && !subjects.containsKey(verb)
            && analysis.token(verb).parent() == verb - 2;
    return subjects.getOrDefault(shared ? verb - 2 : verb, -1);
  }

  private int conjunctOf(int mention) {
    int first = head(mention).relation().equals("conj") ? heads.at(head(mention).parent()) : -1;
    return first >= 0 && phrase(mention).isName() && phrase(first).isName() ? first : -1;
  }

  private boolean isInOneBreath(int one, int other) {
    return head(one).sentence() == head(other).sentence()
        && analysis.quotationAt(phrase(one).head()) >= 0
        && analysis.quotationAt(phrase(one).head()) == analysis.quotationAt(phrase(other).head());
  }

  private Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }

  private Token head(int mention) {
    return analysis.roleOf(phrase(mention));
  }
}
