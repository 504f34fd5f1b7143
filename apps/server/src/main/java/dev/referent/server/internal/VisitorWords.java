package dev.referent.server.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.core.Setting;
import dev.referent.formats.internal.document.BadDocumentException;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;

/** Words a refusal for someone on the page, who knows no flag, header or option. */
final class VisitorWords {
  private VisitorWords() {}

  /** It carries its status, which cannot be sent as such once progress has been. */
  static Reply reply(Refusal refusal, Throwable failure) {
    return Reply.of(
        refusal.status(),
        Reply.JSON_LINES,
        JsonNodeFactory.instance
                .objectNode()
                .put("error", words(refusal.status(), failure))
                .put("status", refusal.status())
            + "\n");
  }

  private static String words(int status, Throwable failure) {
    String cause = String.valueOf(failure.getMessage());
    if (failure instanceof TimeoutException) {
      return "The server took too long, and gave up. Try again, or try a faster engine or a shorter text.";
    } else if (failure instanceof OutOfMemoryError) {
      return "The server ran out of memory. Try a shorter text.";
    } else if (failure instanceof BadDocumentException) {
      return "This could not be read. " + cause.replaceFirst("^.*?:(\\d+): ", "Line $1: ") + ".";
    }
    return switch (status) {
      case HttpStatus.BAD_REQUEST_400 ->
          Setting.behind(failure).isPresent()
              ? "This server cannot read this text with these settings. Try the default ones."
              : "This could not be resolved: " + cause + ".";
      case HttpStatus.UNAUTHORIZED_401 ->
          "This server needs its access token. Whoever runs it can give you that.";
      case HttpStatus.FORBIDDEN_403 ->
          "This server does not take texts from a page at this address. Whoever runs it can allow that.";
      case HttpStatus.REQUEST_TIMEOUT_408 ->
          "The text took too long to reach the server. Check your connection, and try again.";
      case HttpStatus.PAYLOAD_TOO_LARGE_413 ->
          "This text is too long for this server"
              + (failure instanceof Refusal ? "" : ": " + cause)
              + ". Try a part of it.";
      case HttpStatus.SERVICE_UNAVAILABLE_503 ->
          "The server cannot take more work just now. Try again in a moment.";
      default -> "Something went wrong in the server. Another engine may get through this text.";
    };
  }
}
