package dev.referent.internal;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Regrouping;
import dev.referent.decoder.internal.Settlement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A user's own clusters, in place of an engine's links. */
final class GivenClusters {
  private final Map<Span, Integer> clusterOf = new TreeMap<>();

  /** Throws {@link IllegalArgumentException} for a span that is in two clusters. */
  GivenClusters(List<List<Span>> clusters) {
    for (int i = 0; i < clusters.size(); i++) {
      for (Span span : clusters.get(i)) {
        Integer other = clusterOf.put(span, i);
        if (other != null && other != i) {
          throw new IllegalArgumentException("the mention " + span + " is in two clusters");
        }
      }
    }
  }

  List<GivenMention> mentions() {
    return clusterOf.keySet().stream().map(GivenMention::of).toList();
  }

  Links link(Language language, Analysis analysis, LinkOptions options) {
    List<LinkedMention> unlinked = new ArrayList<>();
    // The analysis has the same mentions in the same order, at the offsets of the prose.
    for (GivenMention mention : analysis.document().mentions().orElseThrow()) {
      Interruption.check();
      unlinked.add(LinkedMention.unlinked(mention.span(), language.describe(analysis, mention)));
    }
    int[] places = clusterOf.values().stream().mapToInt(Integer::intValue).toArray();
    return Settlement.ofOwnDecoding(
        language, analysis, new Links(Regrouping.apply(unlinked, places), List.of()), options);
  }
}
