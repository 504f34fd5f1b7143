package dev.referent.cli.internal.shell;

import dev.referent.core.internal.engine.UsageException;
import java.util.Locale;
import java.util.function.Supplier;

/** Small pieces of messages and reports, the same in every locale. */
public final class Words {
  private Words() {}

  public static String of(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  public static void requireAtLeast(int least, int value, String flag) {
    if (value < least) {
      throw new UsageException(flag + " must be " + least + " or more, not " + value);
    }
  }

  /** For what the library refuses as an illegal argument, and the command as wrong usage. */
  public static <T> T asUsage(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
