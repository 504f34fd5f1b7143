package dev.referent.evaluation.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A key's and a response's entities with their spans in one unit. */
record CommonUnit(List<LabelledEntity> key, List<LabelledEntity> response, HeadFinder heads) {
  /** For a response whose spans index the key's own text. */
  static CommonUnit inCharacters(SourceDocument key, List<LabelledEntity> response) {
    return new CommonUnit(
        key.labelled().entities(), response, TreeHeads.inCharacters(key.labelled()));
  }

  /**
   * A key without the heads that the match needs makes the request wrong, and not the one document.
   */
  Scores score(Scorer scorer, String location) {
    try {
      return scorer.score(key, response, heads);
    } catch (ReferentException e) {
      throw new UsageException(location + ": " + e.getMessage(), e);
    }
  }

  /**
   * Token numbers if both sides have tokens, whatever the words; otherwise the key's characters.
   *
   * @throws BadDocumentException if they must be compared by characters and the texts differ
   */
  static CommonUnit of(SourceDocument key, SourceDocument response, Consumer<String> warnings) {
    if (key.document().sentences().isEmpty() || response.document().sentences().isEmpty()) {
      return inCharacters(key, inTextOf(key, response));
    }
    Tokens keyTokens = new Tokens(key.document());
    Tokens responseTokens = new Tokens(response.document());
    if (keyTokens.size() != responseTokens.size()) {
      warnings.accept(
          "the document has "
              + Printable.count(responseTokens.size(), "token")
              + " and the key's has "
              + keyTokens.size()
              + ", so their numbers may not agree");
    }
    return new CommonUnit(
        inTokens(key.labelled().entities(), keyTokens),
        inTokens(response.response(), responseTokens),
        TreeHeads.inTokens(key.labelled()));
  }

  private static List<LabelledEntity> inTokens(List<LabelledEntity> entities, Tokens tokens) {
    return moved(entities, span -> new Span(tokens.first(span), tokens.last(span) + 1));
  }

  /** The texts may differ in blanks, as one that was rebuilt from tokens does. */
  private static List<LabelledEntity> inTextOf(SourceDocument key, SourceDocument response) {
    String keyText = key.document().text();
    String responseText = response.document().text();
    if (keyText.equals(responseText)) {
      return response.response();
    }
    int[] keyOffsets = visibleOffsets(keyText);
    int[] responseOffsets = visibleOffsets(responseText);
    if (!Arrays.equals(
        Arrays.stream(keyOffsets).map(keyText::charAt).toArray(),
        Arrays.stream(responseOffsets).map(responseText::charAt).toArray())) {
      throw new BadDocumentException(
          response,
          "the text differs from the key's at "
              + key.location()
              + ", so the document counts as empty");
    }
    return moved(
        response.response(),
        span -> {
          int first = countBefore(responseOffsets, span.start());
          int end = countBefore(responseOffsets, span.end());
          return first < end ? new Span(keyOffsets[first], keyOffsets[end - 1] + 1) : span;
        });
  }

  private static int[] visibleOffsets(String text) {
    return IntStream.range(0, text.length())
        .filter(
            i -> !Character.isWhitespace(text.charAt(i)) && !Character.isSpaceChar(text.charAt(i)))
        .toArray();
  }

  private static int countBefore(int[] offsets, int offset) {
    int found = Arrays.binarySearch(offsets, offset);
    return found >= 0 ? found : -found - 1;
  }

  private static List<LabelledEntity> moved(
      List<LabelledEntity> entities, UnaryOperator<Span> move) {
    List<LabelledEntity> result = new ArrayList<>();
    for (LabelledEntity entity : entities) {
      List<LabelledMention> mentions = new ArrayList<>();
      for (LabelledMention mention : entity.mentions()) {
        Span head = mention.head();
        mentions.add(
            new LabelledMention(
                move.apply(mention.span()),
                head == null ? null : move.apply(head),
                mention.kind()));
      }
      result.add(new LabelledEntity(entity.type(), mentions));
    }
    return result;
  }
}
