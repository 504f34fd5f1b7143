package dev.referent.server.internal;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;

/**
 * The bodies that are still arriving. They take no place among the workers, so slow clients cannot
 * keep others out. When they fill their share of memory, the oldest gives way.
 */
final class Uploads {
  private final long mostBytes;
  private final Map<Exchange, ByteArrayOutputStream> arriving = new LinkedHashMap<>();
  private long bytes;

  Uploads(Limits limits) {
    mostBytes = ((long) limits.threads() + limits.queue()) * limits.bodyBytes();
  }

  synchronized void begin(Exchange exchange) {
    arriving.put(exchange, new ByteArrayOutputStream());
  }

  /** Passes over what comes for a body that has been taken. */
  synchronized void add(Exchange exchange, byte[] part) {
    ByteArrayOutputStream body = arriving.get(exchange);
    if (body != null) {
      body.writeBytes(part);
      bytes += part.length;
    }
    while (bytes > mostBytes) {
      Exchange oldest = arriving.keySet().iterator().next();
      oldest.refuse(
          new Refusal(
              HttpStatus.SERVICE_UNAVAILABLE_503,
              "the server is busy, with too many bodies arriving; try again"));
    }
  }

  synchronized ByteArrayOutputStream take(Exchange exchange) {
    ByteArrayOutputStream body = arriving.getOrDefault(exchange, new ByteArrayOutputStream());
    arriving.remove(exchange);
    bytes -= body.size();
    return body;
  }
}
