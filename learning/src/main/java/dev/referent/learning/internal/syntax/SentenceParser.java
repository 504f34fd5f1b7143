package dev.referent.learning.internal.syntax;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.syntax.SyntaxNetwork.Embedded;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Tags and parses one document's sentences. */
public final class SentenceParser {
  /** Enough work to be worth handing to another thread. */
  public static final int SENTENCES_PER_BATCH = 24;

  // Parsing is cubic in a sentence's length, so a longer one is parsed in pieces.
  private static final int LONGEST_SENTENCE = 150;
  private static final int LONGEST_CACHED_WORD = 40;
  private static final int MOST_CACHED_WORDS = 20_000;

  /** A sentence or a piece of one, as the network sees it. */
  private record Parsed(
      List<Span> spans, List<Embedded> words, List<SyntaxNetwork.Prediction> predictions) {}

  private final SyntaxNetwork network;
  private final Graph graph;
  private final Map<String, Embedded> words;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Integer> sentenceStarts = new ArrayList<>();

  /** {@code words} caches what depends on a word alone, and may be shared between documents. */
  public SentenceParser(SyntaxNetwork network, Graph graph, Map<String, Embedded> words) {
    this.network = network;
    this.graph = graph;
    this.words = words;
  }

  /**
   * The analysis of a document that has its sentences, as yet without quotations.
   *
   * @param spellings those of a sentence's tokens, for {@link Vocabulary#word}
   */
  public Analysis parse(Document document, IntFunction<List<String>> spellings, Crew crew) {
    List<List<Span>> sentences = document.sentences().orElseThrow();
    crew.inBatches(
        sentences.size(),
        SENTENCES_PER_BATCH,
        i -> inPieces(sentences.get(i), spellings.apply(i)),
        pieces -> pieces.forEach(this::add));
    int[] starts =
        IntStream.concat(
                sentenceStarts.stream().mapToInt(Integer::intValue), IntStream.of(tokens.size()))
            .toArray();
    return new Analysis(document, tokens, starts, List.of());
  }

  private List<Parsed> inPieces(List<Span> spans, List<String> spellings) {
    List<Parsed> pieces = new ArrayList<>(1);
    for (int start = 0, end; start < spans.size(); start = end) {
      Interruption.check();
      end = pieceEnd(spellings, start);
      List<Embedded> embedded = spellings.subList(start, end).stream().map(this::embed).toList();
      pieces.add(new Parsed(spans.subList(start, end), embedded, network.predict(graph, embedded)));
    }
    return pieces;
  }

  private static int pieceEnd(List<String> spellings, int start) {
    int limit = start + LONGEST_SENTENCE;
    if (spellings.size() <= limit) {
      return spellings.size();
    }
    for (String mark : List.of(";", ",")) {
      for (int end = limit; end > start + LONGEST_SENTENCE / 3; end--) {
        if (spellings.get(end - 1).startsWith(mark)) {
          return end;
        }
      }
    }
    return start + LONGEST_SENTENCE / 2;
  }

  private void add(Parsed piece) {
    List<Span> spans = piece.spans;
    List<SyntaxNetwork.Prediction> predictions = piece.predictions;
    int[] firsts = IntStream.range(0, spans.size()).toArray();
    int[] lasts = firsts.clone();
    for (int i = 0; i < spans.size(); i++) {
      for (int above = predictions.get(i).parent();
          above >= 0;
          above = predictions.get(above).parent()) {
        firsts[above] = Math.min(firsts[above], i);
        lasts[above] = Math.max(lasts[above], i);
      }
    }
    int offset = tokens.size();
    for (int i = 0; i < spans.size(); i++) {
      SyntaxNetwork.Prediction prediction = predictions.get(i);
      Word word = piece.words.get(i).word();
      tokens.add(
          new Token(
              spans.get(i),
              word,
              sentenceStarts.size(),
              prediction.tag(),
              prediction.parent() < 0 ? -1 : offset + prediction.parent(),
              prediction.relation(),
              prediction.certainty(),
              offset + firsts[i],
              offset + lasts[i],
              network.vocabulary().semanticClass(word, prediction.semanticClass()),
              Token.pack(prediction.state())));
    }
    sentenceStarts.add(offset);
  }

  private Embedded embed(String spelling) {
    Embedded embedded = words.get(spelling);
    if (embedded == null) {
      embedded = network.embed(graph, network.vocabulary().word(spelling));
      if (words.size() >= MOST_CACHED_WORDS) {
        words.clear();
      }
      if (spelling.length() <= LONGEST_CACHED_WORD) {
        words.put(spelling, embedded);
      }
    }
    return embedded;
  }
}
