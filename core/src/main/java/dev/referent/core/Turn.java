package dev.referent.core;

import java.util.Objects;

/** A stretch of text and the one who says it. */
public record Turn(Span span, String speaker) {
  public Turn {
    Objects.requireNonNull(span, "span");
    Objects.requireNonNull(speaker, "speaker");
  }
}
