package dev.referent.core.internal.engine;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;

/** A request that is wrong whatever the input, such as an unknown feature. */
public class UsageException extends ReferentException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  public UsageException(Setting setting, String message) {
    super(setting, message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }
}
