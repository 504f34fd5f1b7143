package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Quotation;

/** The kinds of token at the edge of a quotation. */
enum Pause {
  WORD,
  COMMA,
  CRY,
  STOP,
  QUOTATION;

  static Pause at(Analysis analysis, int token) {
    return switch (analysis.lower(token)) {
      case ",", ";", ":", "--", "-" -> COMMA;
      case "?", "!" -> CRY;
      case ".", "。", "...", "" -> STOP;
      default -> WORD;
    };
  }

  static Pause before(Analysis analysis, Quotation quotation) {
    return analysis.quotationAt(quotation.first() - 1) >= 0
        ? QUOTATION
        : at(analysis, quotation.first() - 1);
  }

  /** Of its words, inside any closing mark. */
  static Pause ending(Analysis analysis, Quotation quotation) {
    Pause last = at(analysis, quotation.last());
    return last == WORD ? at(analysis, quotation.last() - 1) : last;
  }
}
