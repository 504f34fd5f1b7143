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

/** Loads the neural engine's models. The Python package in training/ makes them. */
public final class NeuralProvider implements EngineProvider {
  @Override
  public String name() {
    return "neural";
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return NeuralProvider.class.getResource(language + ".model") == null
        ? List.of()
        : Languages.schemes(language);
  }

  @Override
  public boolean bundlesSchemesTogether() {
    return true;
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return ModelFile.readResource(NeuralProvider.class, language + ".model");
  }

  /**
   * In novels, the English model's own probabilities do not show where it has merged two people.
   */
  @Override
  public Optional<String> witness(String language) {
    return Optional.of("pairwise").filter(engine -> language.equals("en"));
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
