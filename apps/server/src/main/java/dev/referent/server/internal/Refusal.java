package dev.referent.server.internal;

/** A request that gets an error status. The message is the cause, for the client alone. */
public final class Refusal extends RuntimeException {
  public static final int BAD_REQUEST = 400;
  static final int UNAUTHORIZED = 401;
  static final int TOO_LARGE = 413;
  static final int UNAVAILABLE = 503;

  private static final long serialVersionUID = 1L;

  final int status;

  public Refusal(int status, String cause) {
    super(cause);
    this.status = status;
  }
}
