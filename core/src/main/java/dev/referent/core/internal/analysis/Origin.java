package dev.referent.core.internal.analysis;

import dev.referent.core.Document;
import dev.referent.core.Span;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The way back from a document's prose to the input that it was read from.
 *
 * @param offsets from the prose to the input
 * @param escape for a span of the prose, what keeps new words there from being read as markup
 * @param codeNames how the input writes each name that it sets as code
 */
public record Origin(
    Document input,
    OffsetMap offsets,
    Function<Span, UnaryOperator<String>> escape,
    Map<String, String> codeNames) {
  /** For an input that is nothing but prose. */
  public static Origin of(Document input) {
    return new Origin(input, OffsetMap.SAME, span -> UnaryOperator.identity(), Map.of());
  }
}
