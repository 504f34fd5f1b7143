package dev.referent.rewriting.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the places where a name would stand beside itself, or be both subject and object. */
final class Repetitions {
  // Mentions are in reading order, so those of one clause are near each other.
  private static final int REACH = 4;
  private static final Set<String> OBJECTS = Set.of("obj", "iobj");

  private final Analysis analysis;
  private final Grammar grammar;

  Repetitions(Analysis analysis, Grammar grammar) {
    this.grammar = grammar;
    this.analysis = analysis;
  }

  boolean wouldRepeat(Chain chain, int mention, Naming naming) {
    return isBeside(chain, mention, naming)
        || IntStream.range(
                Math.max(0, mention - REACH),
                Math.min(chain.entity().mentions().size(), mention + REACH + 1))
            .anyMatch(
                other ->
                    other != mention
                        && isInOneClause(chain.phrase(mention), chain.phrase(other), naming));
  }

  /** As "Varga" is in "Varga Street". */
  boolean isInLongerName(Language language, Source name) {
    int sentence = analysis.token(name.first()).sentence();
    return IntStream.of(name.first() - 1, name.last() + 1)
        .anyMatch(
            token ->
                language.isNameTag(analysis.tag(token))
                    && analysis.token(token).sentence() == sentence);
  }

  /** With no space between, or for a description, which is then in apposition, with no word. */
  private boolean isBeside(Chain chain, int mention, Naming naming) {
    Span span = chain.entity().mentions().get(mention).span();
    Phrase phrase = chain.phrase(mention);
    String text = analysis.document().text();
    return text.startsWith(naming.words(), span.end())
        || text.startsWith(naming.words(), span.start() - naming.words().length())
        || (!phrase.isPronoun()
            && chain.isNamedBeside(nextWord(phrase.first(), -1), nextWord(phrase.last(), 1)));
  }

  /** "Ines helped her", "He is Tomas" and "They call him Tomas", but not "He is a welder". */
  private boolean isInOneClause(Phrase target, Phrase other, Naming naming) {
    if (grammar.isPlainObject(target, other)) {
      return true;
    }
    Token own = analysis.token(target.head());
    Token theirs = analysis.token(other.head());
    boolean object = OBJECTS.contains(own.relation());
    boolean predicate = own.parent() == other.head();
    if (!(object || isSubject(own))
        || target.pronoun().use() == Pronoun.Use.POSSESSIVE
        || !grammar.mayShareClause(target.head(), other.head())
        || !(predicate
            || own.parent() == theirs.parent()
            || (object && sharesSubject(own, theirs)))) {
      return false;
    }
    Source source = naming.source();
    boolean sameWords =
        source != null
            && other.wording().headPhrase().equals(source.phrase().wording().headPhrase());
    return sameWords
        || (object && isSubject(theirs))
        || (other.isName() && (predicate || OBJECTS.contains(theirs.relation())));
  }

  /** In "Ines tripped and hurt her", the second verb has the subject of the first. */
  private boolean sharesSubject(Token object, Token subject) {
    if (object.parent() < 0 || !isSubject(subject)) {
      return false;
    }
    Token verb = analysis.token(object.parent());
    return verb.relation().equals("conj")
        && verb.parent() == subject.parent()
        && IntStream.range(verb.subtreeFirst(), object.parent())
            .noneMatch(i -> isSubject(analysis.token(i)));
  }

  private static boolean isSubject(Token token) {
    return token.relation().startsWith("nsubj");
  }

  /** The nearest word of the token's sentence in that direction, or -1. */
  private int nextWord(int token, int step) {
    int sentence = analysis.token(token).sentence();
    for (int i = token + step;
        i >= analysis.sentenceStart(sentence) && i < analysis.sentenceEnd(sentence);
        i += step) {
      if (analysis.lower(i).codePoints().anyMatch(Character::isLetterOrDigit)) {
        return i;
      }
    }
    return -1;
  }
}
