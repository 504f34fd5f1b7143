package dev.referent.formats.internal.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Strictly decoded input. Unlike a {@link java.io.Reader}, it knows which line an undecodable byte
 * is on, and can go on after it. A byte-order mark overrides the charset.
 */
public final class Lines {
  private static final int BUFFER_SIZE = 1 << 14;
  // JSON may spell one character as two escapes of six, and a line holds labels too.
  private static final long LINE_CHARACTERS_PER_CHARACTER = 12;
  private static final long ROOM_FOR_OTHER_FIELDS = 1 << 20;
  // Reading, parsing and echoing a line each copy it.
  private static final long HEAP_BYTES_PER_CHARACTER = 24;
  private static final int KEPT_OF_A_LONG_LINE = 1 << 12;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final InputStream in;
  private final int limit;
  private final String remedy;
  private final long longestLine;
  private final CRC32C checksum = new CRC32C();
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
  private CharsetDecoder decoder;
  private boolean begun;
  private boolean ended;
  private boolean afterCarriageReturn;
  private int number;
  private @Nullable String fault;
  private @Nullable Line peeked;

  /** {@code limit} is the most characters of a document, and bounds what a line may hold. */
  public Lines(InputStream in, Charset charset, int limit) {
    this(
        in,
        charset,
        limit,
        "name the file's charset with --encoding, such as windows-1252, GBK or Big5");
  }

  Lines(InputStream in, Charset charset, int limit, String remedy) {
    this.remedy = remedy;
    this.limit = limit;
    this.in = in;
    this.decoder = charset.newDecoder();
    longestLine =
        Math.min(longestMarkedUp(), Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_CHARACTER);
  }

  /** Of all that {@link #next} and {@link #whole} have given out. */
  public long checksum() {
    return checksum.getValue();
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
    if (line != null) {
      checksum.update(line.text().getBytes(StandardCharsets.UTF_8));
      checksum.update('\n');
    }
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
    String whole = withoutByteOrderMark(text.toString());
    checksum.update(whole.getBytes(StandardCharsets.UTF_8));
    return whole;
  }

  private @Nullable Line readLine() throws IOException {
    StringBuilder text = new StringBuilder();
    long length = 0;
    fault = null;
    while (chars.hasRemaining() || fill()) {
      char c = chars.get();
      boolean secondHalfOfEnding = afterCarriageReturn && c == '\n';
      afterCarriageReturn = c == '\r';
      if (c != '\n' && c != '\r') {
        if (++length <= longestLine) {
          text.append(c);
        }
      } else if (!secondHalfOfEnding) {
        return line(text, length);
      }
    }
    return text.isEmpty() && fault == null ? null : line(text, length);
  }

  private Line line(StringBuilder text, long length) {
    if (length > longestLine) {
      text.setLength(Math.min(text.length(), KEPT_OF_A_LONG_LINE));
      fault =
          length > longestMarkedUp()
              ? overLimit()
              : "the line has "
                  + length
                  + " characters, so it is over the limit of "
                  + limit
                  + " for a document (--max-chars), or needs more memory (JAVA_OPTS=-Xmx4g)";
    }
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
        fault = "the bytes are not " + decoder.charset() + "; " + remedy;
      } else {
        int count = in.read(bytes.compact().array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
        if (!begun) {
          obeyByteOrderMark();
        }
      }
    }
  }

  /** Looks only at what has arrived, since a script may be waiting for its first line's answer. */
  private void obeyByteOrderMark() throws IOException {
    begun = true;
    String marked =
        BOMInputStream.builder()
            .setInputStream(new ByteArrayInputStream(bytes.array(), 0, bytes.limit()))
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()
            .getBOMCharsetName();
    if (marked != null) {
      decoder = Charset.forName(marked).newDecoder();
    }
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
