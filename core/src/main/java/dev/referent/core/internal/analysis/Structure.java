package dev.referent.core.internal.analysis;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.Span;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a document's markup and layout say, in any language: where blocks start, and which
 * characters are not prose. Each set holds offsets of the text, and nothing changes it.
 *
 * @param document the prose, which is all that languages and engines see
 * @param blockStarts a character of each line that starts a block, such as a heading
 * @param itemStarts a character of each line that looks like the start of a list item or an inset
 *     quotation, as a hard-wrapped line may by chance
 * @param markup marks that are left in the prose, but are no part of its wording
 * @param verbatim words that must stay as they are, such as code
 * @param code the characters of the names that are set as code, each of which is one word
 * @param headings in reading order
 * @param keepsMarkup whether an edit of prose leaves the markup around it as it was
 */
public record Structure(
    Document document,
    BitSet blockStarts,
    BitSet itemStarts,
    BitSet markup,
    BitSet verbatim,
    BitSet code,
    List<Heading> headings,
    Predicate<Edit> keepsMarkup,
    Origin origin) {

  /** For a text that is known to be nothing but prose. */
  public static Structure none(Document document) {
    return new Structure(
        document,
        new BitSet(),
        new BitSet(),
        new BitSet(),
        new BitSet(),
        new BitSet(),
        List.of(),
        edit -> true,
        Origin.of(document));
  }

  public boolean startsBlock(int lineStart, int lineEnd) {
    return !blockStarts.get(lineStart, lineEnd).isEmpty();
  }

  public boolean startsItem(int lineStart, int lineEnd) {
    return !itemStarts.get(lineStart, lineEnd).isEmpty();
  }

  public boolean isVerbatim(Span span) {
    return !verbatim.get(span.start(), span.end()).isEmpty();
  }

  /** Whether the edit changes prose and nothing else. */
  public boolean admits(Edit edit) {
    Span span = edit.span();
    return markup.get(span.start(), span.end()).isEmpty()
        && !isVerbatim(span)
        && keepsMarkup.test(edit);
  }

  /** The span's characters without its markup, so that they can stand elsewhere in the prose. */
  public String wording(Span span) {
    StringBuilder wording = new StringBuilder(span.length());
    for (int i = span.start(); i < span.end(); i++) {
      if (!markup.get(i)) {
        wording.append(document.text().charAt(i));
      }
    }
    return wording.toString();
  }
}
