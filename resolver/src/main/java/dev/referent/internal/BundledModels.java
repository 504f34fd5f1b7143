package dev.referent.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The models that come with the engines, each loaded on first use and then kept. */
public final class BundledModels implements Models {
  public static final List<String> LANGUAGES = List.of("en", "zh");

  private final Settings settings;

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

    synchronized Engine engine(boolean paper) {
      if (engine == null) {
        engine =
            paper
                ? provider.bundledPaperSystem().orElseThrow().get()
                : provider.load(provider.bundledModel(language, scheme));
      }
      return engine;
    }
  }

  BundledModels(Settings settings, Engines engines) {
    this.settings = settings;
    String engine = settings.engine();
    for (EngineProvider provider :
        engine == null ? engines.all() : List.of(engines.named(engine))) {
      for (String language : LANGUAGES) {
        for (String scheme : provider.bundledSchemes(language)) {
          slots.add(new Slot(provider, language, scheme));
        }
      }
    }
    if (!settings.language().equals(Settings.AUTO)) {
      Set<String> valid = new LinkedHashSet<>(List.of(Settings.AUTO));
      slots.forEach(slot -> valid.add(slot.language));
      if (!valid.contains(settings.language())) {
        throw Settings.unknown("language", settings.language(), valid);
      }
      slots.removeIf(slot -> !slot.language.equals(settings.language()));
    }
    Optional.ofNullable(settings.scheme()).ifPresent(this::requireScheme);
    if (settings.paper()
        && slots.removeIf(slot -> slot.provider.bundledPaperSystem().isEmpty())
        && slots.isEmpty()) {
      throw needsTraining();
    }
  }

  /** An engine of one language reads everything as that, since short texts cannot be told apart. */
  @Override
  public Optional<String> fixedLanguage() {
    List<String> languages = slots.stream().map(slot -> slot.language).distinct().toList();
    boolean chosen = settings.engine() != null || !settings.language().equals(Settings.AUTO);
    return chosen && languages.size() == 1 ? Optional.of(languages.get(0)) : Optional.empty();
  }

  @Override
  public void requireScheme(String scheme) {
    List<String> valid = slots.stream().map(slot -> slot.scheme).distinct().toList();
    if (!valid.contains(scheme)) {
      throw Settings.unknown("scheme", scheme, valid);
    }
  }

  /** Another language's scheme is passed over, so that one setting serves a mixed corpus. */
  @Override
  public Engine engine(String language, @Nullable String scheme) {
    String wanted = scheme != null ? scheme : settings.scheme();
    List<Slot> own = slots.stream().filter(slot -> slot.language.equals(language)).toList();
    if (own.isEmpty()) {
      throw settings.paper()
          ? needsTraining()
          : new ReferentException(
              "the text seems to be in "
                  + Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH)
                  + ", for which there is no model; to read it as another language, name that with --lang");
    }
    return own.stream()
        .filter(slot -> slot.scheme.equals(wanted))
        .findFirst()
        .orElse(own.get(0))
        .engine(settings.paper());
  }

  @Override
  public boolean takesRadius() {
    return !slots.isEmpty() && slots.get(0).provider.takesRadius();
  }

  private static UsageException needsTraining() {
    return new UsageException(
        "only Chinese clustering has a bundled paper system; for English, make a model with 'referent train --recipe paper' and name it with --model");
  }
}
