package dev.referent;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.languages.internal.Languages;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * An engine that takes the whole text for one mention, whose subtype tells its scheme and
 * threshold.
 */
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
    public Language language() {
      return Languages.bundled("en");
    }

    @Override
    public Links link(Analysis analysis, LinkOptions options) {
      if (analysis.size() == 0) {
        return new Links(List.of(), List.of());
      }
      Span whole = analysis.span(0, analysis.size() - 1);
      double threshold = options.threshold().orElse(-1);
      Phrase phrase = language().describe(analysis, GivenMention.of(whole));
      return new Links(
          List.of(
              new LinkedMention(whole, phrase, -1, 0, true, provenance.scheme() + " " + threshold)),
          options.explain() ? List.of(new Reasons(whole, threshold, List.of())) : List.of());
    }
  }
}
