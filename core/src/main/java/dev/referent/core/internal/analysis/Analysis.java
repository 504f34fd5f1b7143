package dev.referent.core.internal.analysis;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** A document's sentences, tokens, syntax and quotations, all predicted from its text. */
public final class Analysis {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");

  private final Document document;
  private final List<Token> tokens;
  private final int[] sentenceStarts;
  private final List<Quotation> quotations;
  private final List<Heading> headings;

  /** The document has its sentences; {@code sentenceStarts} ends with the number of tokens. */
  public Analysis(
      Document document, List<Token> tokens, int[] sentenceStarts, List<Quotation> quotations) {
    this(document, tokens, sentenceStarts, quotations, List.of());
  }

  private Analysis(
      Document document,
      List<Token> tokens,
      int[] sentenceStarts,
      List<Quotation> quotations,
      List<Heading> headings) {
    this.document = document;
    this.tokens = tokens;
    this.sentenceStarts = sentenceStarts;
    this.quotations = quotations;
    this.headings = headings;
  }

  public Document document() {
    return document;
  }

  public int size() {
    return tokens.size();
  }

  public Token token(int index) {
    return tokens.get(index);
  }

  /** The lower-case word, or the empty string beyond either end of the document. */
  public String lower(int index) {
    return index < 0 || index >= size() ? "" : token(index).lower();
  }

  /** The tag, or the empty string beyond either end of the document. */
  public String tag(int index) {
    return index < 0 || index >= size() ? "" : token(index).tag();
  }

  public int sentenceCount() {
    return sentenceStarts.length - 1;
  }

  public int sentenceStart(int sentence) {
    return sentenceStarts[sentence];
  }

  public int sentenceEnd(int sentence) {
    return sentenceStarts[sentence + 1];
  }

  public Span span(int first, int last) {
    return new Span(token(first).span().start(), token(last).span().end());
  }

  /** How many lines end between the token and the one before. The first token starts a line. */
  public int lineBreaksBefore(int token) {
    if (token == 0) {
      return 1;
    }
    String gap =
        document.text().substring(token(token - 1).span().end(), token(token).span().start());
    return (int) LINE_BREAK.matcher(gap).results().count();
  }

  /** Whether the token starts both a sentence and a line. */
  public boolean startsLine(int index) {
    return index == sentenceStart(token(index).sentence()) && lineBreaksBefore(index) > 0;
  }

  /** The first token that the span touches, or the number of tokens if it lies after them all. */
  public int firstTokenOf(Span span) {
    return firstWhere(size(), i -> token(i).span().end() > span.start());
  }

  /** The last token that the span touches; before {@link #firstTokenOf} if it touches none. */
  public int lastTokenOf(Span span) {
    return firstWhere(size(), i -> token(i).span().start() >= span.end()) - 1;
  }

  /**
   * The token that has the phrase's role in its clause. A name's later words hang from its first.
   */
  public Token roleOf(Phrase phrase) {
    Token head = token(phrase.head());
    return head.relation().equals("flat")
            && phrase.first() <= head.parent()
            && head.parent() < phrase.head()
        ? token(head.parent())
        : head;
  }

  public List<Quotation> quotations() {
    return quotations;
  }

  /** The number of the quotation that holds the token, or -1. */
  public int quotationAt(int token) {
    int found = firstWhere(quotations.size(), i -> quotations.get(i).last() >= token);
    return found < quotations.size() && quotations.get(found).first() <= token ? found : -1;
  }

  /** The number of the user's turn that holds the token, or -1. */
  public int turnAt(int token) {
    List<Turn> turns = document.turns();
    int offset = token(token).span().start();
    int found = firstWhere(turns.size(), i -> turns.get(i).span().end() > offset);
    return found < turns.size() && turns.get(found).span().start() <= offset ? found : -1;
  }

  public Analysis withQuotations(List<Quotation> found) {
    return new Analysis(document, tokens, sentenceStarts, found, headings);
  }

  public List<Heading> headings() {
    return headings;
  }

  public Analysis withHeadings(List<Heading> found) {
    return new Analysis(document, tokens, sentenceStarts, quotations, found);
  }

  /** The same analysis, in which a token has another word. It copies nothing. */
  public Analysis withWord(int index, Word word) {
    Token changed = token(index).with(word, token(index).context());
    List<Token> view =
        new AbstractList<>() {
          @Override
          public Token get(int at) {
            return at == index ? changed : tokens.get(at);
          }

          @Override
          public int size() {
            return tokens.size();
          }
        };
    return new Analysis(document, view, sentenceStarts, quotations, headings);
  }

  /** The same analysis as if the user had named no speakers. */
  public Analysis withoutTurns() {
    return new Analysis(
        document.withTurns(List.of()), tokens, sentenceStarts, quotations, headings);
  }

  /** The same without what only the networks read, which is most of its memory. */
  public Analysis withoutVectors() {
    if (tokens.isEmpty() || token(0).context().length == 0) {
      return this;
    }
    byte[] noContext = {};
    float[] noVector = {};
    IdentityHashMap<Word, Word> words = new IdentityHashMap<>();
    List<Token> light = new ArrayList<>(size());
    for (Token token : tokens) {
      Word word = token.word();
      Word bare =
          words.computeIfAbsent(
              word,
              unseen ->
                  new Word(
                      word.form(),
                      word.lower(),
                      word.shape(),
                      word.sense(),
                      word.nameLists(),
                      noVector,
                      0));
      light.add(token.with(bare, noContext));
    }
    return new Analysis(document, light, sentenceStarts, quotations, headings);
  }

  /** The first number below the count for which a test holds that holds for all later ones. */
  public static int firstWhere(int count, IntPredicate holds) {
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (holds.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
