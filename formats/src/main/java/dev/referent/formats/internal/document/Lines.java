package dev.referent.formats.internal.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/**
 * Strictly decoded input. Unlike a {@link java.io.Reader}, it knows which line an undecodable byte
 * is on, and can go on after it.
 */
public final class Lines {
  private static final int BUFFER_SIZE = 1 << 14;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
  private boolean ended;
  private boolean afterCarriageReturn;
  private int number;
  private @Nullable String fault;
  private @Nullable Line peeked;

  public Lines(InputStream in, Charset charset) {
    this.in = in;
    this.decoder = charset.newDecoder();
  }

  public @Nullable Line next() throws IOException {
    Line line = peek();
    peeked = null;
    return line;
  }

  public @Nullable Line peek() throws IOException {
    if (peeked == null) {
      peeked = readLine();
    }
    return peeked;
  }

  /** Passes over blank lines, and shows the one after them. */
  public @Nullable Line peekContent() throws IOException {
    Line line = peek();
    while (line != null && line.fault() == null && line.text().isBlank()) {
      next();
      line = peek();
    }
    return line;
  }

  /**
   * All the input with its line endings, cut off once it surely has over {@code limit} code points.
   */
  public String whole(int limit) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.length() - BYTE_ORDER_MARK.length() <= 2L * limit) {
      boolean more = fill();
      if (fault != null) {
        throw new SyntaxException(1 + (int) text.chars().filter(c -> c == '\n').count(), fault);
      }
      if (!more) {
        break;
      }
      text.append(chars);
    }
    return withoutByteOrderMark(text.toString());
  }

  private @Nullable Line readLine() throws IOException {
    StringBuilder text = new StringBuilder();
    fault = null;
    while (chars.hasRemaining() || fill()) {
      char c = chars.get();
      boolean secondHalfOfEnding = afterCarriageReturn && c == '\n';
      afterCarriageReturn = c == '\r';
      if (c != '\n' && c != '\r') {
        text.append(c);
      } else if (!secondHalfOfEnding) {
        return line(text);
      }
    }
    return text.isEmpty() && fault == null ? null : line(text);
  }

  private Line line(StringBuilder text) {
    // On any line, since files that each start with a mark get concatenated.
    return new Line(++number, withoutByteOrderMark(text.toString()), fault);
  }

  private boolean fill() throws IOException {
    chars.clear();
    while (true) {
      CoderResult result = decoder.decode(bytes, chars, ended);
      if (chars.position() > 0 || (ended && !result.isError())) {
        return chars.flip().hasRemaining();
      }
      if (result.isError()) {
        bytes.position(bytes.position() + result.length());
        fault =
            "the bytes are not "
                + decoder.charset()
                + "; name the file's charset with --encoding, such as windows-1252, UTF-16, GBK or Big5";
      } else {
        int count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
      }
    }
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
