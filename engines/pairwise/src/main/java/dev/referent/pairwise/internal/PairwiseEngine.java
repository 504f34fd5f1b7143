package dev.referent.pairwise.internal;

import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Resolutions;
import dev.referent.pairwise.internal.discourse.Linker;
import java.util.ArrayList;
import java.util.List;

/** A loaded pairwise model of either recipe. */
public record PairwiseEngine(Provenance provenance, Language language, Linker linker)
    implements Engine {
  @Override
  public Resolution resolve(Document document, ResolveOptions options) {
    Analysis analysis = language.analyze(document);
    List<LinkedMention> mentions = linker.link(analysis, options.threshold(), null);
    return Resolutions.of(provenance, language, analysis, mentions, options);
  }

  @Override
  public List<Explanation> explain(Document document, ResolveOptions options) {
    List<Explanation> explanations = new ArrayList<>();
    linker.link(language.analyze(document), options.threshold(), explanations::add);
    return explanations;
  }
}
