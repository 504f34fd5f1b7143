package dev.referent.internal;

import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * What a user chose for a resolver. Null leaves the choice to the model or the default.
 *
 * @param paper whether to use the papers' untrained systems in place of the bundled models
 */
public record Settings(
    String language,
    @Nullable String engine,
    @Nullable String scheme,
    @Nullable Path model,
    int maxChars,
    boolean paper) {
  public static final String AUTO = "auto";
  public static final int DEFAULT_MAX_CHARS = 5_000_000;

  public Settings {
    if (maxChars < 1) {
      throw new IllegalArgumentException(
          "the size limit must be 1 character or more, not " + maxChars);
    }
  }

  static IllegalArgumentException unknown(String setting, String value, Collection<String> valid) {
    return new IllegalArgumentException(
        "unknown " + setting + " '" + value + "'; valid values: " + String.join(", ", valid));
  }
}
