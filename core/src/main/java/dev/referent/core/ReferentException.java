package dev.referent.core;

import org.jspecify.annotations.Nullable;

/** A document or model that cannot be used. The message is one line that names the cause. */
public class ReferentException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final @Nullable Setting setting;

  public ReferentException(String message) {
    super(message);
    setting = null;
  }

  public ReferentException(String message, Throwable cause) {
    super(message, cause);
    setting = null;
  }

  /** For a refusal that another value of the setting would lift; see {@link Setting#behind}. */
  public ReferentException(Setting setting, String message) {
    super(message);
    this.setting = setting;
  }
}
