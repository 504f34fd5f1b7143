package dev.referent.neural.internal;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.Provenance;
import dev.referent.neural.internal.decoding.Decision;
import dev.referent.neural.internal.decoding.EntityDecoder;
import dev.referent.neural.internal.decoding.Voices;
import dev.referent.neural.internal.encoder.Window;
import dev.referent.neural.internal.scoring.Mentions;
import java.util.ArrayList;
import java.util.List;

/** A loaded neural model, in one of its schemes. */
record NeuralEngine(NeuralModel model, NeuralModel.Scheme scheme) implements Engine {
  @Override
  public Provenance provenance() {
    return model.provenance();
  }

  @Override
  public List<String> schemes() {
    return model.schemes().stream().map(NeuralModel.Scheme::name).toList();
  }

  @Override
  public Engine inScheme(String name) {
    return new NeuralEngine(model, model.schemes().get(schemes().indexOf(name)));
  }

  @Override
  public void close() {
    model.encoder().close();
  }

  @Override
  public Language language() {
    return model.language();
  }

  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    List<Explanation> explanations = new ArrayList<>();
    Reading reading = Reading.of(model.language(), analysis);
    Decision tuned =
        analysis.document().mentions().isPresent() ? scheme.forGiven() : scheme.forFound();
    Mentions mentions =
        new Mentions(model.language(), analysis, reading, scheme.spans(), scheme.links());
    EntityDecoder decoder =
        new EntityDecoder(
            reading,
            scheme.links(),
            new Decision(tuned.calibration(), options.threshold().orElse(tuned.threshold())),
            options.explain() ? explanations::add : null);
    for (int start = 0; start < reading.size(); ) {
      Interruption.check();
      Window window = Window.at(reading, model.vocabulary(), start);
      decoder.add(mentions.in(window, model.encoder().read(window)));
      start = window.end();
    }
    return new Links(Voices.apply(analysis, decoder.linked()), explanations);
  }
}
