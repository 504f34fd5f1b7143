package dev.referent.formats.internal.document;

import dev.referent.core.Document;
import dev.referent.core.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Converts between a speaker for each token and a document's turns. */
public final class Speakers {
  private Speakers() {}

  /** {@code byToken} has one name for each token; a blank, "-" or "_" is an unknown speaker. */
  public static Document attach(Document document, List<String> byToken) {
    Tokens tokens = new Tokens(document);
    List<Turn> turns = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < byToken.size(); i++) {
      String speaker = byToken.get(i);
      if (i + 1 == byToken.size() || !byToken.get(i + 1).equals(speaker)) {
        if (!speaker.isBlank() && !speaker.equals("-") && !speaker.equals("_")) {
          turns.add(new Turn(tokens.span(first, i), speaker));
        }
        first = i + 1;
      }
    }
    return document.withTurns(turns);
  }

  /** Empty for a token whose speaker is unknown. */
  public static List<String> byToken(Document document, Tokens tokens) {
    String[] speakers = new String[tokens.size()];
    Arrays.fill(speakers, "");
    for (Turn turn : document.turns()) {
      for (int i = tokens.first(turn.span()), last = tokens.last(turn.span()); i <= last; i++) {
        speakers[i] = turn.speaker().isBlank() ? "" : turn.speaker();
      }
    }
    return List.of(speakers);
  }
}
