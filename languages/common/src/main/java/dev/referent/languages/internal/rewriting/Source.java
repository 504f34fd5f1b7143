package dev.referent.languages.internal.rewriting;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;

/**
 * The tokens of a mention that could stand in for its entity's pronouns.
 *
 * @param mention bounds what is copied, since a token may reach beyond it
 * @param phrase the mention, or the name inside it
 */
public record Source(int first, int last, Rank rank, Phrase phrase, Span mention) {
  /** The mention's own part of a stretch of tokens, without markup. */
  public String wording(Structure structure, Span tokens) {
    int start = Math.max(tokens.start(), mention.start());
    return structure.wording(
        new Span(start, Math.max(start, Math.min(tokens.end(), mention.end()))));
  }

  /** The best first. */
  public enum Rank {
    NAME,
    DEFINITE,
    INDEFINITE
  }
}
