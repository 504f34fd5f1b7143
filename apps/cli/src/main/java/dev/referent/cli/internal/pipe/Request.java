package dev.referent.cli.internal.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.ReferentException;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of JSON, {@code {id, action, options, bytes}}, and then a body of that many bytes.
 *
 * @param options as in the query of an HTTP request
 * @param body null if it did not fit in memory
 */
record Request(long id, String action, Map<String, String> options, byte @Nullable [] body) {
  static final String ORIGIN = "body";

  /** Null once the input has ended, even in the middle of a request. */
  static @Nullable Request read(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        return null;
      }
      line.write(next);
    }
    JsonNode head = JsonDocuments.parse(line.toString(UTF_8), "standard input");
    long id = count(head, "id");
    long length = count(head, "bytes");
    byte[] body = allocate(length);
    if (body == null) {
      discard(in, length);
    } else if (in.readNBytes(body, 0, body.length) < length) {
      return null;
    }
    Map<String, String> options = new LinkedHashMap<>();
    head.path("options").forEachEntry((name, value) -> options.put(name, value.asText()));
    return new Request(id, head.path("action").asText(), options, body);
  }

  private static long count(JsonNode head, String name) {
    try {
      return Long.parseUnsignedLong(head.path(name).asText());
    } catch (NumberFormatException e) {
      throw new ReferentException(
          "a request must start with a line {id, action, options, bytes}", e);
    }
  }

  /** Standard input's own skip seeks, which a pipe refuses. */
  private static void discard(InputStream in, long length) throws IOException {
    long left = length;
    while (left > 0 && in.read() >= 0) {
      left--;
    }
  }

  private static byte @Nullable [] allocate(long length) {
    try {
      return length > Integer.MAX_VALUE ? null : new byte[(int) length];
    } catch (OutOfMemoryError e) {
      return null;
    }
  }

  JsonNode json() {
    if (body == null) {
      throw new OutOfMemoryError();
    }
    return JsonDocuments.parse(new String(body, UTF_8), ORIGIN);
  }
}
