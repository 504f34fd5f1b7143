package dev.referent.cli.internal.shell;

import dev.referent.core.internal.engine.UsageException;
import java.util.function.Supplier;

/** Turns a wrong value into wrong usage. */
public final class Usage {
  private Usage() {}

  public static void requireAtLeast(int least, int value, String flag) {
    if (value < least) {
      throw new UsageException(flag + " must be " + least + " or more, not " + value);
    }
  }

  /** For what the library refuses as an illegal argument, and the command as wrong usage. */
  public static <T> T check(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
