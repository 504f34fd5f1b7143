package dev.referent.server.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.tasks.internal.OptionTable;

/** A request that gets an error status. The message is the cause, for the client alone. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  Refusal(int status, String cause) {
    super(cause);
    this.status = status;
  }

  int status() {
    return status;
  }

  /** Points to an option that the client can set, or else to the server's flag. */
  static String describe(Throwable failure) {
    return OptionTable.describe(
        failure, option -> option.isPerRequest() ? "the option " + option.name() : option.flag());
  }

  Reply reply(boolean plain) {
    return plain
        ? Reply.of(status, Reply.TEXT, getMessage() + "\n")
        : Reply.of(
            status,
            Reply.JSON,
            JsonNodeFactory.instance.objectNode().put("error", getMessage()) + "\n");
  }
}
