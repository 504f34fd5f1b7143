package dev.referent.core.internal.result;

import dev.referent.core.Entity;
import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.known.Identities;
import dev.referent.core.internal.known.KnownNames;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The last step of resolving: from links to what users see. */
public final class Resolutions {
  private Resolutions() {}

  /** The parts of a resolution that its links decide. */
  public record Assembled(List<Entity> entities, List<Explanation> explanations) {}

  public static Assembled assemble(
      Language language, Analysis analysis, Links links, KnownNames known, boolean singletons) {
    Identities.Corrected corrected = Identities.apply(language, analysis, known, links.mentions());
    return new Assembled(
        EntityAssembler.assemble(language, analysis, corrected, singletons),
        links.explanations().isEmpty()
            ? List.of()
            : explained(corrected.mentions(), links.explanations()));
  }

  /** Each takes its antecedent from the final links, so it cannot disagree with the entities. */
  private static List<Explanation> explained(
      List<LinkedMention> mentions, List<Explanation> recorded) {
    Map<Span, Explanation> bySpan = new HashMap<>();
    recorded.forEach(explanation -> bySpan.put(explanation.mention(), explanation));
    return LinkedMention.clusters(mentions).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(LinkedMention::span))
        .<Explanation>map(
            mention -> {
              Explanation scored =
                  bySpan.getOrDefault(mention.span(), new Reasons(mention.span(), 0, List.of()));
              return new Reasons(
                  mention.span(),
                  mention.antecedent() < 0
                      ? Optional.empty()
                      : Optional.of(mentions.get(mention.antecedent()).span()),
                  scored.newEntityScore(),
                  scored.rivals(),
                  scored.scale());
            })
        .toList();
  }
}
