package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.known.Identities;
import dev.referent.core.internal.known.KnownNames;
import dev.referent.core.internal.model.Provenance;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The last step of every engine. */
public final class Resolutions {
  private Resolutions() {}

  /** A paper's system does not know of speakers, so they do not correct it either. */
  public static Resolution of(
      Provenance model,
      Language language,
      Analysis analysis,
      List<LinkedMention> mentions,
      ResolveOptions options) {
    Identities.Corrected corrected =
        Identities.apply(
            language,
            model.recipe().equals(Provenance.PAPER_RECIPE) ? analysis.withoutTurns() : analysis,
            options.known(),
            mentions);
    return new ResolvedDocument(
        analysis.document(),
        language.code(),
        EntityAssembler.assemble(analysis, corrected, options.singletons()),
        List.of());
  }

  /**
   * Throws {@link IllegalArgumentException} for a span that is blank, repeated or outside the text.
   */
  public static Resolution ofClusters(
      Language language, Document document, List<List<Span>> clusters, KnownNames known) {
    Map<Span, Integer> clusterOf = new TreeMap<>();
    for (int i = 0; i < clusters.size(); i++) {
      for (Span span : clusters.get(i)) {
        Integer other = clusterOf.put(span, i);
        if (other != null && other != i) {
          throw new IllegalArgumentException("the mention " + span + " is in two clusters");
        }
      }
    }
    Analysis analysis =
        language.analyze(
            document.withMentions(clusterOf.keySet().stream().map(GivenMention::of).toList()));
    List<LinkedMention> unlinked =
        clusterOf.keySet().stream()
            .map(
                span ->
                    new LinkedMention(
                        span,
                        language.describe(analysis, GivenMention.of(span)),
                        -1,
                        LinkedMention.NO_PROBABILITY,
                        true,
                        null))
            .toList();
    List<LinkedMention> linked =
        Regrouping.apply(
            unlinked, clusterOf.values().stream().mapToInt(Integer::intValue).toArray());
    return new ResolvedDocument(
        analysis.document(),
        language.code(),
        EntityAssembler.assemble(
            analysis, Identities.apply(language, analysis, known, linked), true),
        List.of());
  }
}
