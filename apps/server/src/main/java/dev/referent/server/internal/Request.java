package dev.referent.server.internal;

import dev.referent.core.ReferentException;
import dev.referent.internal.Pipeline;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a route needs of a request, read whole. */
public record Request(Map<String, String> query, String contentType, String body) {
  // A client that is still sending when the connection closes never sees the 413.
  private static final long MOST_BYTES_PASSED_OVER = 1L << 27;

  static Request read(Context context, int mostBytes) {
    Map<String, String> query = new LinkedHashMap<>();
    context.queryParamMap().forEach((name, values) -> query.put(name, String.join(",", values)));
    Charset charset = charset(context);
    try {
      InputStream in = context.req().getInputStream();
      byte[] bytes = in.readNBytes(mostBytes);
      if (in.read() >= 0) {
        in.skip(MOST_BYTES_PASSED_OVER);
        throw new Refusal(
            Refusal.TOO_LARGE,
            "the body is over the limit of "
                + mostBytes
                + " bytes; send less at once, or raise --max-body");
      }
      return new Request(
          query,
          Objects.requireNonNullElse(context.contentType(), ""),
          charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      throw new Refusal(
          Refusal.BAD_REQUEST, "the body is not " + charset + "; name its charset in Content-Type");
    } catch (IOException e) {
      throw new Refusal(Refusal.BAD_REQUEST, "the body was cut off");
    }
  }

  /** Refuses a text that is too long with 413, where the resolver's own refusal would be a 400. */
  public static void requireWithinLimit(Pipeline pipeline, String text) {
    try {
      pipeline.requireWithinLimit(text);
    } catch (ReferentException e) {
      throw new Refusal(Refusal.TOO_LARGE, String.valueOf(e.getMessage()));
    }
  }

  private static Charset charset(Context context) {
    Matcher named =
        Pattern.compile("(?i)charset=\"?([\\w-]+)")
            .matcher(Objects.requireNonNullElse(context.contentType(), ""));
    try {
      return named.find() ? Charset.forName(named.group(1)) : StandardCharsets.UTF_8;
    } catch (IllegalArgumentException e) {
      throw new Refusal(Refusal.BAD_REQUEST, "Content-Type names an unknown charset");
    }
  }
}
