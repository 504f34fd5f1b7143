package dev.referent.neural.internal;

import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Resolutions;
import dev.referent.neural.internal.decoding.Decision;
import dev.referent.neural.internal.decoding.EntityDecoder;
import dev.referent.neural.internal.decoding.Voices;
import dev.referent.neural.internal.encoder.Window;
import dev.referent.neural.internal.scoring.Mentions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
  public Resolution resolve(Document document, ResolveOptions options) {
    Analysis analysis = model.language().analyze(document);
    return Resolutions.of(
        provenance(), model.language(), analysis, link(analysis, options, null), options);
  }

  @Override
  public List<Explanation> explain(Document document, ResolveOptions options) {
    List<Explanation> explanations = new ArrayList<>();
    List<LinkedMention> linked =
        link(model.language().analyze(document), options, explanations::add);
    Set<Span> kept =
        LinkedMention.spanClusters(linked).stream()
            .flatMap(List::stream)
            .collect(Collectors.toSet());
    return IntStream.range(0, linked.size())
        .filter(i -> kept.contains(linked.get(i).span()))
        .mapToObj(
            i -> {
              Explanation scored = explanations.get(i);
              int antecedent = linked.get(i).antecedent();
              return new Explanation(
                  scored.mention(),
                  antecedent < 0 ? null : linked.get(antecedent).span(),
                  scored.newEntityScore(),
                  scored.rivals());
            })
        .toList();
  }

  private List<LinkedMention> link(
      Analysis analysis, ResolveOptions options, @Nullable Consumer<Explanation> explanations) {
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
            explanations);
    for (int start = 0; start < reading.size(); ) {
      Interruption.check();
      Window window = Window.at(reading, model.vocabulary(), start);
      decoder.add(mentions.in(window, model.encoder().read(window)));
      start = window.end();
    }
    return Voices.apply(analysis, decoder.linked());
  }
}
