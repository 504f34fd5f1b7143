package dev.referent.cli.internal.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Tells whether two runs had the same settings, input or output. */
final class Digest {
  private Digest() {}

  static long of(@Nullable Object... parts) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (Object part : parts) {
      DigestUtils.updateDigest(digest, part + "\0");
    }
    return ByteBuffer.wrap(digest.digest()).getLong();
  }

  /** What cannot be read twice, such as a pipe, is never the same as before. */
  static long ofFile(@Nullable Path file) {
    try {
      if (file != null && Files.isRegularFile(file)) {
        return ByteBuffer.wrap(DigestUtils.digest(DigestUtils.getSha256Digest(), file)).getLong();
      }
    } catch (IOException e) {
      // Whatever needs the content reports this.
    }
    return ThreadLocalRandom.current().nextLong();
  }
}
