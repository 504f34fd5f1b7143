package dev.referent.server.internal;

import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.ReferentException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** What a route needs of a request, read whole. */
public record Call(Map<String, String> query, String contentType, Charset charset, byte[] body) {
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
          body);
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

  /** Refuses a text that is too long with 413, where the resolver's own refusal would be a 400. */
  public static void requireWithinLimit(Resolver resolver, String text) {
    try {
      resolver.check(Document.of(text));
    } catch (ReferentException e) {
      throw new Refusal(HttpStatus.PAYLOAD_TOO_LARGE_413, String.valueOf(e.getMessage()));
    }
  }
}
