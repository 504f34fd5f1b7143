package dev.referent.core.internal.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * A zlib stream that was checked and inflated in one pass, since touching fresh memory is most of a
 * large model's load time.
 *
 * @param length of the stream, which is read to its end even if it is damaged
 */
record Unpacked(long length, int checksum, ByteBuffer content) {
  private static final int BLOCK = 1 << 16;
  private static final int LARGEST_HINT = 100_000_000;

  /** The stated length is only a hint, since it may be damaged too. */
  static Unpacked from(InputStream in, int statedLength) throws IOException {
    ByteBuffer content =
        ByteBuffer.allocate(Math.max(0, Math.min(statedLength, LARGEST_HINT)) + BLOCK);
    CRC32 checksum = new CRC32();
    Inflater inflater = new Inflater();
    byte[] block = new byte[BLOCK];
    long length = 0;
    try {
      for (int size; (size = in.read(block)) >= 0; length += size) {
        checksum.update(block, 0, size);
        inflater.setInput(block, 0, size);
        content = drained(inflater, content);
      }
    } finally {
      inflater.end();
    }
    return new Unpacked(length, (int) checksum.getValue(), content.flip());
  }

  /** Stops at damage, which the checksum then reports. */
  private static ByteBuffer drained(Inflater inflater, ByteBuffer content) {
    ByteBuffer roomy = content;
    try {
      do {
        if (!roomy.hasRemaining()) {
          roomy = ByteBuffer.allocate(roomy.capacity() / 2 * 3).put(roomy.flip());
        }
      } while (inflater.inflate(roomy) > 0);
    } catch (DataFormatException e) {
      inflater.reset();
    }
    return roomy;
  }
}
