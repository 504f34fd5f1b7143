package dev.referent.core.internal.result;

import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import java.util.Optional;
import java.util.OptionalDouble;

/** The one implementation of {@link Mention}. */
public record ResolvedMention(
    String text,
    Span span,
    Span head,
    MentionKind kind,
    Optional<Span> antecedent,
    OptionalDouble probability)
    implements Mention {
  @Override
  public String toString() {
    return text + " [" + span.start() + ", " + span.end() + "]";
  }
}
