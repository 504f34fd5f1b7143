package dev.referent;

import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.ResolvedDocument;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** An engine that finds nothing, and tells in a warning which model and options it was run with. */
public final class FakeProvider implements EngineProvider {
  public static final String NAME = "fake";

  public final List<String> loaded = new CopyOnWriteArrayList<>();

  public static ModelFile model(String engine, String scheme, String recipe, byte... payload) {
    return new ModelFile(
        new Provenance(engine, "en", scheme, recipe, List.of(), List.of(), Map.of()), payload);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return language.equals("en") ? List.of("gum", "litbank") : List.of();
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    return model(NAME, scheme, "default");
  }

  @Override
  public Engine load(ModelFile model) {
    if (model.payload().length > 0) {
      throw new IndexOutOfBoundsException("a payload that makes no sense");
    }
    loaded.add(model.provenance().scheme());
    return new Echo(model.provenance());
  }

  @Override
  public Trainer trainer() {
    throw new UnsupportedOperationException();
  }

  private record Echo(Provenance provenance) implements Engine {
    @Override
    public Resolution resolve(Document document, ResolveOptions options) {
      String call =
          provenance.scheme() + " " + options.singletons() + " " + options.threshold().orElse(-1);
      return new ResolvedDocument(document, provenance.language(), List.of(), List.of(call));
    }

    @Override
    public List<Explanation> explain(Document document, ResolveOptions options) {
      Span whole = new Span(0, document.text().length());
      return List.of(new Explanation(whole, null, options.threshold().orElse(-1), List.of()));
    }
  }
}
