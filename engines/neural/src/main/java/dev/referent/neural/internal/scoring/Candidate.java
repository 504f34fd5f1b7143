package dev.referent.neural.internal.scoring;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.decoder.internal.Mentioned;
import org.jspecify.annotations.Nullable;

/**
 * A span that may be a mention, with all that linking needs of it.
 *
 * @param first its first unit in the document
 * @param crossed whether it cannot be a mention, as when it partly overlaps a likelier span
 */
public record Candidate(
    Span span,
    Phrase phrase,
    int first,
    int last,
    float logProbability,
    boolean crossed,
    @Nullable String subtype,
    WordBag words,
    float[] vector,
    LinkScorer.Roles roles)
    implements Mentioned {
  @Override
  public boolean standsAlone() {
    return logProbability >= Math.log(0.5);
  }
}
