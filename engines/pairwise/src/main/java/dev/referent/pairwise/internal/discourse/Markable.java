package dev.referent.pairwise.internal.discourse;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.decoder.internal.Mentioned;
import dev.referent.mentions.internal.SpanDetector;

/**
 * A mention in its place in the document.
 *
 * @param index its position among the document's mentions
 * @param type NAME, NOMINAL, PRONOUN or PRENOMINAL
 * @param quotation the number of the quotation around it, or -1
 * @param speaker who the user says is speaking, in lower case, or the empty string
 * @param turn how often that speaker has changed so far
 */
public record Markable(
    int index,
    Span span,
    Phrase phrase,
    float confidence,
    String type,
    Token head,
    int quotation,
    String speaker,
    int turn)
    implements Mentioned {
  public static final String PRENOMINAL = "PRENOMINAL";

  public Wording wording() {
    return phrase.wording();
  }

  public Pronoun pronoun() {
    return phrase.pronoun();
  }

  public boolean isPronoun() {
    return phrase.isPronoun();
  }

  @Override
  public boolean standsAlone() {
    return SpanDetector.isProbable(confidence);
  }

  public int sentence() {
    return head.sentence();
  }

  /** The pronoun's base form, or else the mention type. */
  public String form() {
    return phrase.pronoun().base().isEmpty() ? type : phrase.pronoun().base();
  }
}
