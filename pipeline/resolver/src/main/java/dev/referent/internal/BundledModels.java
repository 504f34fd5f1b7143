package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.languages.internal.Languages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The models that come with the engines, each loaded on first use and then kept. */
public final class BundledModels implements Models {

  /** Starts a warning that is the same for every document. */
  public static final String FALLBACK = "fell back to the engine ";

  private final Settings settings;
  private final Engines engines;
  private final List<Slot> all;

  /** Those that fit the settings, in order of preference. */
  private final List<Slot> slots = new ArrayList<>();

  /** The size is empty for a model that comes in only one. */
  private record Slot(
      EngineProvider provider, String language, String size, String scheme, LazyEngine engine) {}

  BundledModels(Settings settings, Engines engines) {
    this(settings, engines, everySlot(engines, settings.paper()));
    Optional.ofNullable(settings.scheme()).ifPresent(this::requireScheme);
  }

  private BundledModels(Settings settings, Engines engines, List<Slot> all) {
    this.settings = settings;
    this.engines = engines;
    this.all = all;
    String engine = settings.engine();
    List<EngineProvider> providers =
        engine == null ? engines.all() : List.of(engines.named(engine));
    all.stream().filter(slot -> providers.contains(slot.provider)).forEach(slots::add);
    if (!settings.language().equals(Settings.AUTO)) {
      Set<String> valid = new LinkedHashSet<>(List.of(Settings.AUTO));
      slots.forEach(slot -> valid.add(slot.language));
      if (!valid.contains(settings.language())) {
        throw Settings.unknown(Setting.LANGUAGE, settings.language(), valid);
      }
      slots.removeIf(slot -> !slot.language.equals(settings.language()));
    }

    Optional.ofNullable(settings.size()).ifPresent(this::keepSize);
    if (settings.paper()
        && slots.removeIf(
            slot -> slot.provider.bundledPaperSystem(slot.language, slot.scheme).isEmpty())
        && slots.isEmpty()) {
      throw needsTraining();
    }
  }

  /** An engine or language with one model passes over it, so one setting serves a mixed corpus. */
  private void keepSize(String size) {
    List<String> sizes =
        all.stream().map(Slot::size).filter(each -> !each.isEmpty()).distinct().toList();
    if (!sizes.contains(size)) {
      throw Settings.unknown(Setting.SIZE, size, sizes);
    }
    slots.removeIf(slot -> !slot.size.isEmpty() && !slot.size.equals(size));
  }

  private static List<Slot> everySlot(Engines engines, boolean paper) {
    List<Slot> all = new ArrayList<>();
    for (EngineProvider provider : engines.all()) {
      for (String language : Languages.codes()) {
        List<String> sizes = provider.bundledSizes(language);
        for (String size : sizes.isEmpty() ? List.of("") : sizes) {
          LazyEngine engine = null;
          for (String scheme : provider.bundledSchemes(language)) {
            if (engine == null || !provider.bundlesSchemesTogether()) {
              engine =
                  new LazyEngine(
                      () ->
                          paper
                              ? provider.bundledPaperSystem(language, scheme).orElseThrow().get()
                              : provider.load(provider.bundledModel(language, scheme, size)));
            }
            all.add(new Slot(provider, language, size, scheme, engine));
          }
        }
      }
    }
    return all;
  }

  @Override
  public Models choosing(Options call) {
    Settings own = settings.with(call);
    return own.equals(settings) ? this : new BundledModels(own, engines, all);
  }

  /** An engine of one language reads everything as that, since short texts cannot be told apart. */
  @Override
  public Optional<String> fixedLanguage() {
    List<String> languages = slots.stream().map(slot -> slot.language).distinct().toList();
    boolean chosen = settings.engine() != null || !settings.language().equals(Settings.AUTO);
    return chosen && languages.size() == 1 ? Optional.of(languages.get(0)) : Optional.empty();
  }

  @Override
  public String usualLanguage() {
    return slots.isEmpty() ? "" : slots.get(0).language;
  }

  @Override
  public List<String> schemes() {
    return slots.stream().map(slot -> slot.scheme).distinct().toList();
  }

  @Override
  public void requireScheme(String scheme) {
    if (!schemes().contains(scheme)) {
      throw Settings.unknown(Setting.SCHEME, scheme, schemes());
    }
  }

  /** Another language's scheme is passed over, so that one setting serves a mixed corpus. */
  @Override
  public Choice engine(String language, @Nullable String scheme) {
    String wanted = scheme != null ? scheme : settings.scheme();
    List<Slot> own = slots.stream().filter(slot -> slot.language.equals(language)).toList();
    if (own.isEmpty()) {
      throw settings.paper()
          ? needsTraining()
          : new ReferentException(
              Setting.LANGUAGE,
              "the text seems to be in "
                  + Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH)
                  + ", for which there is no model; to read it as another language, name that one");
    }
    List<Slot> inScheme = own.stream().filter(slot -> slot.scheme.equals(wanted)).toList();
    List<Slot> preferred = inScheme.isEmpty() ? own : inScheme;
    Slot first = preferred.get(0);
    Optional<String> obstacle = first.provider.obstacle();
    Slot chosen =
        obstacle.isEmpty()
            ? first
            : preferred.stream()
                .filter(slot -> slot.provider.obstacle().isEmpty())
                .findFirst()
                .orElse(first);
    return new Choice(
        () -> chosen.engine.get().inScheme(chosen.scheme),
        chosen.scheme,
        obstacle.map(cause -> FALLBACK + chosen.provider.name() + ", since " + cause));
  }

  @Override
  public boolean takesRadius() {
    return !slots.isEmpty() && slots.get(0).provider.takesRadius();
  }

  @Override
  public void close() {
    all.forEach(slot -> slot.engine.close());
  }

  private static UsageException needsTraining() {
    return new UsageException(
        Setting.MODEL,
        "no paper's system is bundled for this language and engine; train a model by the paper's recipe, and use that");
  }
}
