package dev.referent.rewriting.internal;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.rewriting.Source;
import org.jspecify.annotations.Nullable;

/**
 * A mention, by its number in its entity.
 *
 * @param standIn what it gets in place of the entity's name, if anything
 */
record Place(Chain chain, int mention, @Nullable StandIn standIn) {
  record StandIn(Source source, double confidence) {}

  Place(Chain chain, int mention) {
    this(chain, mention, null);
  }

  Phrase phrase() {
    return chain.phrase(mention);
  }

  double confidence() {
    return standIn == null ? chain.confidence(mention) : standIn.confidence();
  }
}
