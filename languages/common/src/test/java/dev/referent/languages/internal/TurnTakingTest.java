package dev.referent.languages.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TurnTakingTest {
  /** Each character is a token, and all are in one sentence. */
  private static TurnTaking over(String text) {
    List<Token> tokens =
        IntStream.range(0, text.length())
            .mapToObj(
                i -> {
                  String form = text.substring(i, i + 1);
                  Word word = new Word(form, form, "x", "", 0, new float[0], 0);
                  return new Token(
                      new Span(i, i + 1), word, 0, "", -1, "", 1, i, i, "", new byte[0]);
                })
            .toList();
    return new TurnTaking(
        new Analysis(Document.of(text), tokens, new int[] {0, tokens.size()}, List.of()));
  }

  @Test
  void anUnnamedReplyGoesToWhoeverSpokeBeforeTheLast() {
    TurnTaking turns = over("A'x'B'y''z'");
    turns.add(1, 3, 0, -1, "'");
    turns.add(5, 7, 4, -1, "'");
    turns.add(8, 10, -1, -1, "'");
    assertThat(turns.quotations()).endsWith(new Quotation(8, 10, 0, 2));
  }

  @Test
  void aLongGapEndsTheExchange() {
    TurnTaking turns = over("A'x'B'y'" + "n".repeat(31) + "'z'");
    turns.add(1, 3, 0, -1, "'");
    turns.add(5, 7, 4, -1, "'");
    turns.add(39, 41, -1, -1, "'");
    assertThat(turns.quotations()).endsWith(new Quotation(39, 41, -1, 2));
  }

  @Test
  void aSpeechGoesOnAfterItsSpeakersNameAndOverParagraphs() {
    TurnTaking turns = over("'x'A'y'z'");
    turns.add(0, 2, -1, 3, "'");
    turns.add(4, 5, -1, -1, "'");
    turns.add(6, 8, -1, -1, "'");
    assertThat(turns.quotations())
        .hasSize(3)
        .allMatch(part -> part.speaker() == 3 && part.utterance() == 0);
  }
}
