package dev.referent.core;

import org.jspecify.annotations.Nullable;

/** A mention that the user marked. A head or kind that is null is predicted. */
public record GivenMention(Span span, @Nullable Span head, @Nullable MentionKind kind) {
  public GivenMention {
    if (head != null && !span.contains(head)) {
      throw new IllegalArgumentException("the head " + head + " is outside its mention " + span);
    }
  }

  public static GivenMention of(Span span) {
    return new GivenMention(span, null, null);
  }
}
