package dev.referent.english.internal.phrases;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.languages.internal.Words;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The tokens of a mention that is typed as one name from end to end. Taggers lose their way in the
 * names of things: "General Motors", "Model S", "Procter &amp; Gamble", "The Lord of the Rings".
 *
 * @param ownLast the last token before a word such as "of"
 */
record TypedName(int first, int ownLast, int last) {
  private static final int LONGEST = 14;
  private static final Set<String> ARTICLES = Words.of("the a an");
  private static final Set<String> LINKS = Words.of("of the for and upon v. de");
  private static final Set<String> ONLY_DESCRIBES =
      Words.of("former rival fellow other many most several few more such");
  private static final Set<String> MARKS = Words.of("& - / \" ( )");
  private static final Pattern NUMBER = Pattern.compile("\\d.*");
  private static final Pattern DATE_OR_RANK = Pattern.compile("(?:1[5-9]|20)\\d\\d|\\d+\\p{L}+");

  static Optional<TypedName> in(Analysis analysis, Phrase mention) {
    int first = mention.first() + (ARTICLES.contains(analysis.lower(mention.first())) ? 1 : 0);
    int last = mention.last() - (analysis.tag(mention.last()).equals("POS") ? 1 : 0);
    if (first > last
        || last - first >= LONGEST
        || !canOpen(analysis, first)
        || !isNameWord(analysis, last)
        || !IntStream.range(first, last).allMatch(token -> canBeInside(analysis, token))
        || (!mention.isName() && !showsItself(analysis, mention, first, last))) {
      return Optional.empty();
    }
    int link =
        IntStream.range(first + 1, last)
            .filter(token -> LINKS.contains(analysis.lower(token)))
            .findFirst()
            .orElse(last + 1);
    return Optional.of(new TypedName(first, link - 1, last));
  }

  /** Not a count, nor a word that seldom opens a name: "Struggling Boeing", "Former Norvik". */
  private static boolean canOpen(Analysis analysis, int first) {
    Token token = analysis.token(first);
    if (token.tag().equals("CD") || NUMBER.matcher(token.lower()).matches()) {
      return DATE_OR_RANK.matcher(token.lower()).matches() || analysis.lower(first + 1).equals("-");
    }
    return isNameWord(analysis, first)
        && (opensSentence(analysis, first)
            ? token.tag().matches("NN.*|JJ.*") && !ONLY_DESCRIBES.contains(token.lower())
            : !token.tag().matches("DT|PRP."));
  }

  private static boolean canBeInside(Analysis analysis, int token) {
    String word = analysis.lower(token);
    return isNameWord(analysis, token)
        || LINKS.contains(word)
        || MARKS.contains(word)
        || (word.equals(",") && EnglishNames.isLegalForm(analysis.lower(token + 1)));
  }

  /** By a second word, or a dot as in "Node.js". The capitals of a heading show nothing. */
  private static boolean showsItself(Analysis analysis, Phrase mention, int first, int last) {
    int sentence = analysis.token(first).sentence();
    boolean inRunningText =
        IntStream.range(analysis.sentenceStart(sentence), analysis.sentenceEnd(sentence))
            .filter(token -> token < mention.first() || token > mention.last())
            .filter(token -> !analysis.tag(token).matches("IN|DT|CC|TO"))
            .anyMatch(token -> form(analysis, token).matches("\\p{Ll}+"));
    return inRunningText
        && IntStream.rangeClosed(first, last).anyMatch(token -> hasCapital(analysis, token))
        && (first < last || form(analysis, first).matches("\\p{L}{2,}\\.\\p{L}+"));
  }

  private static boolean isNameWord(Analysis analysis, int token) {
    return hasCapital(analysis, token)
        || form(analysis, token).chars().anyMatch(Character::isDigit);
  }

  private static boolean hasCapital(Analysis analysis, int token) {
    return form(analysis, token).chars().anyMatch(Character::isUpperCase);
  }

  private static boolean opensSentence(Analysis analysis, int token) {
    return token == analysis.sentenceStart(analysis.token(token).sentence())
        || analysis.lower(token - 1).matches("[\":]");
  }

  private static String form(Analysis analysis, int token) {
    return analysis.token(token).word().form();
  }
}
