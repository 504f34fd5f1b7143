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
  // JSON may spell one character as two escapes of six, and a line holds labels too.
  private static final long LINE_CHARACTERS_PER_CHARACTER = 12;
  private static final long ROOM_FOR_OTHER_FIELDS = 1 << 20;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final InputStream in;
  private final int limit;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
  private boolean ended;
  private boolean afterCarriageReturn;
  private int number;
  private @Nullable String fault;
  private @Nullable Line peeked;

  /** {@code limit} is the most characters of a document, and bounds what a line may hold. */
  public Lines(InputStream in, Charset charset, int limit) {
    this.limit = limit;
    this.in = in;
    this.decoder = charset.newDecoder();
  }

  public String overLimit() {
    return "the document is over the limit of "
        + limit
        + " characters; raise the limit with --max-chars";
  }

  /** The most characters that a document within the limit takes up with its escapes and labels. */
  public long longestMarkedUp() {
    return LINE_CHARACTERS_PER_CHARACTER * limit + ROOM_FOR_OTHER_FIELDS;
  }

  /** Whether that many characters of words are surely too many. */
  public boolean isOverLimit(long characters) {
    return characters > 2L * limit;
  }

  public void requireWithinLimit(String text) {
    if (text.codePointCount(0, text.length()) > limit) {
      throw new SyntaxException(1, overLimit());
    }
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
   * All the input with its line endings, cut off once it surely has more code points than the
   * limit.
   */
  public String whole() throws IOException {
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
        if (text.length() < longestMarkedUp()) {
          text.append(c);
        } else if (fault == null) {
          fault = overLimit();
        }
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
