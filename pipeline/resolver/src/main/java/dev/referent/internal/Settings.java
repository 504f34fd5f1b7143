package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.internal.model.Provenance;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a user chose for a resolver. Null leaves the choice to the model or the default. */
public record Settings(
    String language,
    @Nullable String engine,
    @Nullable String size,
    @Nullable String scheme,
    @Nullable Path model,
    int maxChars,
    @Nullable String recipe) {

  public static final String AUTO = "auto";
  public static final int DEFAULT_MAX_CHARS = 5_000_000;
  private static final List<String> RECIPES = List.of("default", Provenance.PAPER_RECIPE);

  public Settings {
    if (maxChars < 1) {
      throw new SettingException(
          Setting.MAX_CHARS, "the size limit must be 1 character or more, not " + maxChars);
    }
    if (recipe != null && !RECIPES.contains(recipe)) {
      throw unknown(Setting.RECIPE, recipe, RECIPES);
    }
  }

  /** With a call's own choices in place of the resolver's. */
  Settings with(Options call) {
    return new Settings(
        call.language().orElse(language),
        call.engine().orElse(engine),
        call.size().orElse(size),
        scheme,
        model,
        maxChars,
        recipe);
  }

  /** Whether to use the papers' untrained systems in place of the bundled models. */
  boolean paper() {
    return Provenance.PAPER_RECIPE.equals(recipe);
  }

  static SettingException unknown(Setting setting, String value, Collection<String> valid) {
    return new SettingException(
        setting,
        "unknown " + describe(setting, value) + "; valid values: " + String.join(", ", valid));
  }

  static String describe(Setting setting, String value) {
    return setting.name().toLowerCase(Locale.ROOT) + " '" + value + "'";
  }
}
