package dev.referent.core.internal.engine;

import dev.referent.core.Span;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A quotation, with a mention of its speaker and one of its addressee where they are known. */
public record Speech(
    Span span, @Nullable Span speaker, @Nullable Span addressee, double probability) {
  public Stream<Span> parties() {
    return Stream.of(speaker, addressee).filter(Objects::nonNull);
  }
}
