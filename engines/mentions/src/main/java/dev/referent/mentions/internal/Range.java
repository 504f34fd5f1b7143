package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Phrase;

/** Tokens {@code first} to {@code last}, both included. */
record Range(int first, int last) {
  static Range of(Phrase phrase) {
    return new Range(phrase.first(), phrase.last());
  }

  boolean crosses(Range other) {
    return (first < other.first && other.first <= last && last < other.last)
        || (other.first < first && first <= other.last && other.last < last);
  }
}
