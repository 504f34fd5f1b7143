package dev.referent.mentions.internal;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import java.util.List;

/**
 * A mention that a detector found or the user gave.
 *
 * @param confidence the detector's probability; 1 for a given mention
 * @param prenominal whether it is a modifier before another noun, ACE's fourth mention type
 */
public record DetectedMention(Span span, Phrase phrase, float confidence, boolean prenominal) {
  public static DetectedMention found(Analysis analysis, Phrase phrase, float confidence) {
    return new DetectedMention(
        analysis.span(phrase.first(), phrase.last()), phrase, confidence, false);
  }

  public static DetectedMention given(Language language, Analysis analysis, GivenMention given) {
    return new DetectedMention(given.span(), language.describe(analysis, given), 1, false);
  }

  public static List<DetectedMention> given(
      Language language, Analysis analysis, List<GivenMention> mentions) {
    return mentions.stream().map(mention -> given(language, analysis, mention)).toList();
  }
}
