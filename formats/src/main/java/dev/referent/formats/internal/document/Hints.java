package dev.referent.formats.internal.document;

import dev.referent.core.KnownEntity;
import dev.referent.core.Span;
import java.util.List;

/** What a document's own record asks of resolving and rewriting. */
public record Hints(List<KnownEntity> known, List<Span> chunks, List<Span> protectedSpans) {
  public static final Hints NONE = new Hints(List.of(), List.of(), List.of());
}
