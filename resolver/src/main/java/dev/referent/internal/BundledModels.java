package dev.referent.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The models that come with the engines, each loaded on first use and then kept. */
final class BundledModels implements Models {
  private static final List<String> LANGUAGES = List.of("en", "zh");

  private final String chosenLanguage;
  private final @Nullable String chosenScheme;

  /** In order of preference. */
  private final List<Slot> slots = new ArrayList<>();

  /** Each has its own lock, so that loading one model does not hold up the users of another. */
  private static final class Slot {
    final EngineProvider provider;
    final String language;
    final String scheme;
    private @Nullable Engine engine;

    Slot(EngineProvider provider, String language, String scheme) {
      this.provider = provider;
      this.language = language;
      this.scheme = scheme;
    }

    synchronized Engine engine() {
      if (engine == null) {
        engine = provider.load(provider.bundledModel(language, scheme));
      }
      return engine;
    }
  }

  BundledModels(Settings settings, Engines engines) {
    chosenLanguage = settings.language();
    chosenScheme = settings.scheme();
    String engine = settings.engine();
    for (EngineProvider provider :
        engine == null ? engines.all() : List.of(engines.named(engine))) {
      for (String language : LANGUAGES) {
        for (String scheme : provider.bundledSchemes(language)) {
          slots.add(new Slot(provider, language, scheme));
        }
      }
    }
    if (!chosenLanguage.equals(Settings.AUTO)) {
      Set<String> valid = new LinkedHashSet<>(List.of(Settings.AUTO));
      slots.forEach(slot -> valid.add(slot.language));
      if (!valid.contains(chosenLanguage)) {
        throw Settings.unknown("language", chosenLanguage, valid);
      }
      slots.removeIf(slot -> !slot.language.equals(chosenLanguage));
    }
    if (chosenScheme != null) {
      requireScheme(chosenScheme);
    }
  }

  @Override
  public Optional<String> fixedLanguage() {
    return chosenLanguage.equals(Settings.AUTO) ? Optional.empty() : Optional.of(chosenLanguage);
  }

  @Override
  public void requireScheme(String scheme) {
    List<String> valid = slots.stream().map(slot -> slot.scheme).distinct().toList();
    if (!valid.contains(scheme)) {
      throw Settings.unknown("scheme", scheme, valid);
    }
  }

  @Override
  public Engine engine(String language, @Nullable String scheme) {
    String wanted = scheme != null ? scheme : chosenScheme;
    for (Slot slot : slots) {
      if (slot.language.equals(language) && (wanted == null || slot.scheme.equals(wanted))) {
        return slot.engine();
      }
    }
    throw new ReferentException(
        "the text seems to be in "
            + Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH)
            + ", for which there is no model; to read it as another language, name that with --lang");
  }
}
