package dev.referent.server.internal;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** What a route needs of a request, read whole, and where it may tell how far it is. */
public record Call(
    Map<String, String> query,
    String contentType,
    Charset charset,
    byte[] body,
    Progress progress) {
  static Call of(Request request, byte[] body) {
    Map<String, String> query = new LinkedHashMap<>();
    try {
      Request.extractQueryParameters(request)
          .forEach(field -> query.put(field.getName(), String.join(",", field.getValues())));
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("the query is not URL-encoded UTF-8", e);
    }
    try {
      return new Call(
          query,
          Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.CONTENT_TYPE), ""),
          Objects.requireNonNullElse(Request.getCharset(request), StandardCharsets.UTF_8),
          body,
          new Progress());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("Content-Type names an unknown charset", e);
    }
  }

  public String text() {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(body)).toString();
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(
          "the body is not " + charset + "; name its charset in Content-Type", e);
    }
  }
}
