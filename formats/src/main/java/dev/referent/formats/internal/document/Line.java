package dev.referent.formats.internal.document;

import org.jspecify.annotations.Nullable;

/**
 * A line without its ending.
 *
 * @param fault why its bytes could not be decoded, or null
 */
public record Line(int number, String text, @Nullable String fault) {
  public void requireDecoded() {
    if (fault != null) {
      throw problem(fault);
    }
  }

  public SyntaxException problem(String cause) {
    return new SyntaxException(number, cause);
  }
}
