package dev.referent.formats.internal.document;

import java.util.StringTokenizer;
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

  /** The length of a column, counted from 0, and of the space after it. */
  public int columnLength(int column) {
    StringTokenizer columns = new StringTokenizer(text);
    for (int i = 0; i < column && columns.hasMoreTokens(); i++) {
      columns.nextToken();
    }
    return columns.hasMoreTokens() ? columns.nextToken().length() + 1 : 1;
  }

  public SyntaxException problem(String cause) {
    return new SyntaxException(number, cause);
  }
}
