package dev.referent.pairwise.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.Provenance;
import dev.referent.pairwise.internal.discourse.Linker;

/** A loaded pairwise model of either recipe. */
public record PairwiseEngine(Provenance provenance, Language language, Linker linker)
    implements Engine {
  @Override
  public Links link(Analysis analysis, LinkOptions options) {
    return linker.link(analysis, options);
  }
}
