package dev.referent.server.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * A response, whole, so that a failure never leaves half of one.
 *
 * @param leftOut what the format could not hold
 */
public record Reply(int status, String contentType, byte[] body, List<String> leftOut) {
  public static final String JSON = "application/json";
  static final String JSON_LINES = "application/jsonl";
  static final String TEXT = "text/plain";

  public static Reply of(String type, String text) {
    return of(200, type, text);
  }

  static Reply of(int status, String type, String text) {
    return new Reply(
        status, type + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8), List.of());
  }

  Reply leavingOut(Collection<String> things) {
    return new Reply(status, contentType, body, List.copyOf(things));
  }

  void write(Response response, Callback written) {
    if (!response.isCommitted()) {
      writeHead(response);
    }
    response.write(true, ByteBuffer.wrap(body), written);
  }

  void writeHead(Response response) {
    response.setStatus(status);
    HttpFields.Mutable headers = response.getHeaders();
    headers.put(HttpHeader.CONTENT_TYPE, contentType).put("X-Content-Type-Options", "nosniff");
    leftOut.forEach(thing -> headers.add("Referent-Left-Out", thing));
    if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
      headers.put(HttpHeader.RETRY_AFTER, "1");
    } else if (status == HttpStatus.UNAUTHORIZED_401) {
      headers.put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
    }
  }
}
