package dev.referent.formats.internal.document;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Limits how many mentions hold one character. Work on a mention takes as long as its text, so
 * without a limit it would grow with the square of a document's size.
 */
public final class Nesting {
  public static final int DEEPEST = 100;
  public static final String TOO_DEEP =
      "more than " + DEEPEST + " mentions overlap at one place, which is over the limit";

  private Nesting() {}

  public static SourceDocument requireShallow(SourceDocument document) {
    List<GivenMention> listed = document.mentions();
    if (isTooDeep(spans(document.labelled().entities()))
        || isTooDeep(spans(document.response()))
        || (listed != null && isTooDeep(listed.stream().map(GivenMention::span)))) {
      throw new BadDocumentException(document, TOO_DEEP);
    }
    return document;
  }

  private static Stream<Span> spans(List<LabelledEntity> entities) {
    return entities.stream()
        .flatMap(entity -> entity.mentions().stream())
        .map(LabelledMention::span);
  }

  private static boolean isTooDeep(Stream<Span> mentions) {
    List<Span> spans = mentions.toList();
    int[] starts = spans.stream().mapToInt(Span::start).sorted().toArray();
    int[] ends = spans.stream().mapToInt(Span::end).sorted().toArray();
    return IntStream.range(DEEPEST, starts.length).anyMatch(i -> starts[i] < ends[i - DEEPEST]);
  }
}
