package dev.referent.internal;

import dev.referent.Options;
import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One model from a file, loaded at once so that a bad file fails before any document is read. */
final class UserModel implements Models {
  private final Path path;
  private final Provenance provenance;
  private final Engine engine;
  private final boolean takesRadius;
  private final String defaultScheme;

  UserModel(Path path, Settings settings, Engines engines) {
    this.path = path;
    ModelFile file = ModelFile.read(path);
    provenance = file.provenance();
    requireSame(Setting.ENGINE, settings.engine(), provenance.engine());

    if (!settings.language().equals(Settings.AUTO)) {
      requireSame(Setting.LANGUAGE, settings.language(), provenance.language());
    }
    refuseSize(settings.size());
    requireSame(Setting.RECIPE, settings.recipe(), provenance.recipe());
    engine = load(file, engines);
    takesRadius = engines.named(provenance.engine()).takesRadius();
    defaultScheme = Objects.requireNonNullElse(settings.scheme(), engine.schemes().get(0));
    requireScheme(defaultScheme);
  }

  private static Engine load(ModelFile file, Engines engines) {
    String name = file.provenance().engine();
    Optional<EngineProvider> provider = engines.find(name);
    if (provider.isEmpty()) {
      throw file.problem(
          "the model needs the engine '"
              + name
              + "'; installed: "
              + String.join(", ", engines.names()));
    }
    try {
      return provider.get().load(file);
    } catch (ReferentException e) {
      throw e;
    } catch (RuntimeException e) {
      ReferentException problem = file.problem("the engine '" + name + "' cannot read the model");
      problem.initCause(e);
      throw problem;
    }
  }

  @Override
  public Optional<String> fixedLanguage() {
    return Optional.of(provenance.language());
  }

  @Override
  public Models choosing(Options call) {
    requireSame(
        Setting.LANGUAGE,
        call.language().filter(code -> !code.equals(Settings.AUTO)).orElse(null),
        provenance.language());
    requireSame(Setting.ENGINE, call.engine().orElse(null), provenance.engine());
    refuseSize(call.size().orElse(null));
    return this;
  }

  @Override
  public String usualLanguage() {
    return provenance.language();
  }

  @Override
  public List<String> schemes() {
    return engine.schemes();
  }

  @Override
  public void requireScheme(String scheme) {
    if (!engine.schemes().contains(scheme)) {
      throw conflict(Setting.SCHEME, scheme, provenance.scheme());
    }
  }

  @Override
  public Choice engine(String language, @Nullable String scheme) {
    String chosen = Objects.requireNonNullElse(scheme, defaultScheme);
    return new Choice(() -> engine.inScheme(chosen), chosen, Optional.empty());
  }

  @Override
  public void close() {
    engine.close();
  }

  @Override
  public boolean takesRadius() {
    return takesRadius;
  }

  private void refuseSize(@Nullable String size) {
    if (size != null) {
      throw new SettingException(
          Setting.SIZE, "a size chooses a bundled model, so it conflicts with the model " + path);
    }
  }

  private void requireSame(Setting setting, @Nullable String asked, String fixed) {
    if (asked != null && !asked.equals(fixed)) {
      throw conflict(setting, asked, fixed);
    }
  }

  private IllegalArgumentException conflict(Setting setting, String asked, String fixed) {
    return new SettingException(
        setting,
        "the "
            + Settings.describe(setting, asked)
            + " conflicts with the model "
            + path
            + "; valid value: "
            + fixed);
  }
}
