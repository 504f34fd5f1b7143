package dev.referent.rewriting.internal;

import dev.referent.core.internal.analysis.Phrase;

/** A mention, by its number in its entity. */
record Place(Chain chain, int mention) {
  Phrase phrase() {
    return chain.phrase(mention);
  }
}
