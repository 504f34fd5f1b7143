package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Structure;
import java.util.BitSet;
import java.util.function.Predicate;

/** What the readers of one text have found so far. */
final class Findings {
  private final String text;
  private final BitSet blockStarts = new BitSet();
  private final BitSet itemStarts = new BitSet();
  private final BitSet markup = new BitSet();
  private final BitSet verbatim = new BitSet();

  Findings(String text) {
    this.text = text;
  }

  String text() {
    return text;
  }

  /** At the first visible character from the offset on. */
  void startBlock(int offset) {
    int start = offset;
    while (start < text.length() && CodePoints.isSpace(text.charAt(start))) {
      start++;
    }
    blockStarts.set(start);
  }

  void startItem(int offset) {
    itemStarts.set(offset);
  }

  void addMarkup(int start, int end) {
    markup.set(start, end);
  }

  void addVerbatim(int start, int end) {
    verbatim.set(start, end);
  }

  boolean isVerbatim(int offset) {
    return verbatim.get(offset);
  }

  Structure structure(Document document, Predicate<Edit> keepsMarkup) {
    return new Structure(document, blockStarts, itemStarts, markup, verbatim, keepsMarkup);
  }
}
