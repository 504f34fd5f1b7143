package dev.referent.cli.internal.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.document.Printable;
import dev.referent.tasks.internal.OptionTable;
import java.util.function.Supplier;

/** A result, or the cause of a failure. */
record Reply(Status status, String body) {
  /** Whose fault a failure is. */
  enum Status {
    OK,
    OPTION,
    DOCUMENT
  }

  static Reply ok(String body) {
    return new Reply(Status.OK, body);
  }

  /** The work's own reply, or else its failure under that status. */
  static Reply blaming(Status status, Supplier<Reply> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error e) {
      return failure(status, e);
    }
  }

  static Reply failure(Status status, Throwable cause) {
    if (cause instanceof ReferentException || cause instanceof IllegalArgumentException) {
      return new Reply(
          status, OptionTable.describe(cause, option -> "the option " + option.name()));
    }
    return new Reply(
        status,
        cause instanceof OutOfMemoryError
            ? "out of memory; give Java more, as with JAVA_OPTS=-Xmx4g, or use fewer threads"
            : "internal error (" + cause + ")");
  }

  /** The line {@code ID STATUS BYTES}, and then a body of that many bytes and a line feed. */
  String framed(long id) {
    return id
        + " "
        + Printable.lower(status)
        + " "
        + body.getBytes(UTF_8).length
        + "\n"
        + body
        + "\n";
  }
}
