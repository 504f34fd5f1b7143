package dev.referent.server.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A response, whole, so that a failure never leaves half of one. */
public record Reply(int status, String contentType, byte[] body) {
  public static final String JSON = "application/json";
  public static final String TEXT = "text/plain";
  static final String HTML = "text/html";

  public static Reply of(String type, String text) {
    return of(200, type, text);
  }

  static Reply of(int status, String type, String text) {
    return new Reply(status, type + "; charset=utf-8", text.getBytes(StandardCharsets.UTF_8));
  }

  static Reply error(int status, String cause) {
    return of(status, JSON, JsonNodeFactory.instance.objectNode().put("error", cause) + "\n");
  }

  static Reply resource(String type, String name) {
    try (InputStream in = Objects.requireNonNull(Reply.class.getResourceAsStream(name))) {
      return of(type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
