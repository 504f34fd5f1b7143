package dev.referent.english.internal;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Token;
import dev.referent.english.internal.speech.QuoteMarks;
import dev.referent.english.internal.speech.QuoteSpeakers;
import dev.referent.english.internal.syntax.SyntaxNetwork;
import dev.referent.english.internal.syntax.SyntaxNetwork.Embedded;
import dev.referent.english.internal.text.Segmenter;
import dev.referent.learning.internal.network.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Analyses one document: sentences, then syntax, then quotations. */
final class Analyzer {
  // Parsing is cubic in a sentence's length, so a longer one is parsed in pieces.
  private static final int LONGEST_SENTENCE = 150;
  private static final int LONGEST_CACHED_WORD = 40;
  private static final int MOST_CACHED_WORDS = 20_000;

  private final AnalysisModel model;
  private final Graph graph;
  private final Map<String, Embedded> words;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Integer> sentenceStarts = new ArrayList<>();

  /** {@code words} caches what depends on a word alone, and may be shared between documents. */
  Analyzer(AnalysisModel model, Graph graph, Map<String, Embedded> words) {
    this.words = words;
    this.model = model;
    this.graph = graph;
  }

  Analysis analyze(Document input) {
    Document document = Segmenter.segment(input);
    for (List<Span> sentence : document.sentences().orElseThrow()) {
      int start = 0;
      while (start < sentence.size()) {
        int end = pieceEnd(document.text(), sentence, start);
        parse(document.text(), sentence.subList(start, end));
        start = end;
      }
    }
    sentenceStarts.add(tokens.size());
    int[] starts = sentenceStarts.stream().mapToInt(Integer::intValue).toArray();
    Analysis syntax = new Analysis(document, tokens, starts, List.of());
    List<QuoteMarks.Quoted> quoted = QuoteMarks.find(syntax, input.sentences().isEmpty());
    return new Analysis(document, tokens, starts, QuoteSpeakers.attribute(syntax, quoted));
  }

  private static int pieceEnd(String text, List<Span> sentence, int start) {
    int limit = start + LONGEST_SENTENCE;
    if (sentence.size() <= limit) {
      return sentence.size();
    }
    for (String mark : List.of(";", ",")) {
      for (int end = limit; end > start + LONGEST_SENTENCE / 3; end--) {
        if (text.startsWith(mark, sentence.get(end - 1).start())) {
          return end;
        }
      }
    }
    return start + LONGEST_SENTENCE / 2;
  }

  private void parse(String text, List<Span> spans) {
    List<Embedded> embedded =
        spans.stream().map(span -> embed(text.substring(span.start(), span.end()))).toList();
    List<SyntaxNetwork.Prediction> predictions = model.network().predict(graph, embedded);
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
      SyntaxNetwork.Prediction word = predictions.get(i);
      tokens.add(
          new Token(
              spans.get(i),
              embedded.get(i).word(),
              sentenceStarts.size(),
              word.tag(),
              word.parent() < 0 ? -1 : offset + word.parent(),
              word.relation(),
              word.certainty(),
              offset + firsts[i],
              offset + lasts[i],
              word.semanticClass(),
              Token.pack(word.state())));
    }
    sentenceStarts.add(offset);
  }

  private Embedded embed(String asTyped) {
    Embedded embedded = words.get(asTyped);
    if (embedded == null) {
      embedded = model.network().embed(graph, model.lexicon().word(asTyped));
      if (words.size() >= MOST_CACHED_WORDS) {
        words.clear();
      }
      if (asTyped.length() <= LONGEST_CACHED_WORD) {
        words.put(asTyped, embedded);
      }
    }
    return embedded;
  }
}
