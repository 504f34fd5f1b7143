package dev.referent.clustering.internal;

import dev.referent.chinese.internal.Chinese;
import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.clustering.internal.metric.WeightedFunction;
import dev.referent.core.internal.engine.CorpusStudy;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import dev.referent.core.internal.model.Provenance;
import dev.referent.languages.internal.Languages;
import dev.referent.mentions.internal.SpanDetector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Loads and makes the clustering engine's models. */
public final class ClusteringProvider implements EngineProvider {
  static final String NAME = "clustering";
  static final int FEATURE_SET = 1;

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return language.equals(Chinese.CODE) ? List.of(Chinese.WANG_NGAI) : List.of();
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return ModelFile.readResource(ClusteringProvider.class, language + "-" + scheme + ".model");
  }

  /** The paper's system has nothing to store. */
  @Override
  public Optional<Supplier<Engine>> bundledPaperSystem(String language, String scheme) {
    Provenance provenance =
        new Provenance(
            NAME,
            Chinese.CODE,
            Chinese.WANG_NGAI,
            Provenance.PAPER_RECIPE,
            FunctionNames.OF_THE_PAPER,
            List.of(),
            Map.of());
    return Optional.of(
        () ->
            new ClusteringEngine(
                provenance,
                Chinese.bundled(),
                new PaperRecipe(Chinese.bundled(), List.of(DistanceFunction.values()))));
  }

  @Override
  public boolean takesRadius() {
    return true;
  }

  @Override
  public Engine load(ModelFile model) {
    Provenance provenance = model.provenance();
    List<String> names = provenance.features();
    names.stream()
        .filter(name -> !FunctionNames.ALL.contains(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw model.problem(
                  "the model uses the function "
                      + name
                      + ", which this Referent lacks; upgrade Referent");
            });
    Payload payload = Payload.of(model, FEATURE_SET);
    Chinese chinese = (Chinese) Languages.of(model, payload.analysis());
    if (provenance.recipe().equals(Provenance.PAPER_RECIPE)) {
      return new ClusteringEngine(
          provenance, chinese, new PaperRecipe(chinese, FunctionNames.ofThePaper(names)));
    }
    BinaryReader in = new BinaryReader(payload.body());
    List<WeightedFunction> functions = new ArrayList<>();
    for (WeightedFunction function : FunctionNames.weighted(names)) {
      functions.add(function.weighing(in.getFloat()));
    }
    return new ClusteringEngine(
        provenance,
        chinese,
        new ContextRecipe(
            chinese, SpanDetector.read(in, chinese), functions, FunctionNames.causes(names)));
  }

  @Override
  public Trainer trainer() {
    return new ClusteringTrainer();
  }

  @Override
  public Optional<CorpusStudy> study() {
    return Optional.of(new PaperStudy());
  }
}
