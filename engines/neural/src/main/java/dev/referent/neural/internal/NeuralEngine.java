package dev.referent.neural.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.Provenance;
import dev.referent.decoder.internal.Decision;
import dev.referent.decoder.internal.Decoder;
import dev.referent.neural.internal.encoder.Window;
import dev.referent.neural.internal.linking.Antecedents;
import dev.referent.neural.internal.linking.Plurals;
import dev.referent.neural.internal.linking.Subjects;
import dev.referent.neural.internal.scoring.Candidate;
import dev.referent.neural.internal.scoring.Mentions;
import dev.referent.neural.internal.scoring.Omission;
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
  public double analysisShare() {
    return 0.05;
  }

  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    Reading reading = Reading.of(model.language(), analysis);
    Decision tuned =
        analysis.document().mentions().isPresent() ? scheme.forGiven() : scheme.forFound();
    Mentions mentions =
        new Mentions(model.language(), analysis, reading, scheme.spans(), scheme.links());
    Decoder<Candidate> decoder = new Decoder<>(model.language(), analysis, tuned, options);
    Plurals plurals = scheme.members().map(scorer -> new Plurals(reading, scorer)).orElse(null);
    Subjects subjects = new Subjects(analysis);
    Antecedents antecedents =
        new Antecedents(reading, scheme.links(), model.fit(), decoder, plurals, subjects);
    record Found(int end, List<Candidate> candidates, List<Omission> omissions) {}
    Crew crew = options.crew();
    crew.inOrder(
        Window.over(reading, model.vocabulary()).iterator(),
        window -> {
          float[][] rows = model.encoder().read(window);
          return new Found(
              window.end(),
              mentions.in(window, rows),
              scheme
                  .subjects()
                  .map(scorer -> mentions.omissions(scorer, window, rows))
                  .orElse(List.of()));
        },
        found -> {
          antecedents.offerFor(found.candidates, found.omissions);
          crew.report(found.end, reading.size());
        });
    return subjects.addTo(decoder.finish(plurals == null ? null : plurals.found()));
  }
}
