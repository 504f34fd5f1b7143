package dev.referent.neural.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.languages.internal.Languages;
import dev.referent.neural.internal.encoder.NativeRuntime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads the neural engine's models. The Python package in training/ makes them. */
public final class NeuralProvider implements EngineProvider {
  private static final String BASE = "base";
  private static final String SMALL = "small";

  @Override
  public String name() {
    return "neural";
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return isBundled(fileOf(language, SMALL)) || isBundled(fileOf(language, BASE))
        ? Languages.schemes(language)
        : List.of();
  }

  @Override
  public List<String> bundledSizes(String language) {
    return language.equals("en")
        ? Stream.of(BASE, SMALL).filter(size -> isBundled(fileOf(language, size))).toList()
        : List.of();
  }

  @Override
  public boolean bundlesSchemesTogether() {
    return true;
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return bundledModel(language, scheme, bundledSizes(language).stream().findFirst().orElse(""));
  }

  @Override
  public ModelFile bundledModel(String language, String scheme, String size) {
    return ModelFile.readResource(NeuralProvider.class, fileOf(language, size));
  }

  private static String fileOf(String language, String size) {
    return language + (size.equals(BASE) ? "-base" : "") + ".model";
  }

  /** A user may exclude any model's artifact. */
  private static boolean isBundled(String file) {
    return NeuralProvider.class.getResource(file) != null;
  }

  @Override
  public Optional<String> obstacle() {
    return NativeRuntime.obstacle();
  }

  @Override
  public Engine load(ModelFile file) {
    obstacle()
        .ifPresent(
            cause -> {
              throw new ReferentException(
                  Setting.ENGINE,
                  "the neural engine cannot run, since " + cause + "; use the pairwise engine");
            });
    NeuralModel model = NeuralModel.read(file);
    return new NeuralEngine(model, model.schemes().get(0));
  }

  @Override
  public Trainer trainer() {
    throw new UsageException(
        "the neural engine is trained by the Python package in training/; see docs/training.md");
  }
}
