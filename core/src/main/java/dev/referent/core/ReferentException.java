package dev.referent.core;

/** A document or model that cannot be used. The message is one line that names the cause. */
public class ReferentException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ReferentException(String message) {
    super(message);
  }

  public ReferentException(String message, Throwable cause) {
    super(message, cause);
  }
}
