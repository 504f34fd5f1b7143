package dev.referent.core.internal.result;

import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The one implementation of {@link Mention}. */
public record ResolvedMention(
    String text,
    Span span,
    Span head,
    MentionKind kind,
    Optional<Span> antecedent,
    OptionalDouble probability,
    List<LinkedMention.Rival> rivals,
    Leaning leaning)
    implements Mention {
  public ResolvedMention(
      String text,
      Span span,
      Span head,
      MentionKind kind,
      Optional<Span> antecedent,
      OptionalDouble probability) {
    this(text, span, head, kind, antecedent, probability, List.of(), Leaning.NONE);
  }

  @Override
  public String toString() {
    return text + " [" + span.start() + ", " + span.end() + "]";
  }
}
