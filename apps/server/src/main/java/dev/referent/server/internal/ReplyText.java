package dev.referent.server.internal;

import dev.referent.core.internal.engine.Interruption;
import java.io.Writer;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Collects a reply, and stops when its work is cancelled or it is out of all proportion to the
 * request. A table repeats a document's key on every row, however long the key is.
 */
final class ReplyText extends Writer {
  private static final int MOST_GROWTH = 100;
  private static final int ALLOWANCE = 100_000;

  private final StringBuilder text = new StringBuilder();
  private final long limit;

  ReplyText(Call call) {
    limit = (long) MOST_GROWTH * call.body().length + ALLOWANCE;
  }

  @Override
  public void write(char[] characters, int start, int length) {
    Interruption.check();
    if ((long) text.length() + length > limit) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "the reply would be over " + MOST_GROWTH + " times the size of the body");
    }
    text.append(characters, start, length);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return text.toString();
  }
}
