package dev.referent.core.internal.engine;

import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import java.util.Map;

/**
 * What an engine decided about a document.
 *
 * @param mentions in reading order
 * @param explanations empty unless {@link LinkOptions#explain()} asked for them
 * @param identities who the user says is meant, by the span of a mention
 * @param groups for a group's first mention, a mention of each member; all of them stand alone
 */
public record Links(
    List<LinkedMention> mentions,
    List<Explanation> explanations,
    Map<Span, Identity> identities,
    Map<Span, List<Span>> groups,
    List<Speech> speeches,
    List<Gap> gaps) {
  public Links(
      List<LinkedMention> mentions,
      List<Explanation> explanations,
      Map<Span, Identity> identities,
      Map<Span, List<Span>> groups,
      List<Speech> speeches) {
    this(mentions, explanations, identities, groups, speeches, List.of());
  }

  public Links(List<LinkedMention> mentions, List<Explanation> explanations) {
    this(mentions, explanations, Map.of(), Map.of(), List.of());
  }

  /** Each one's antecedent must stand alone or have a link. */
  public Links withGaps(List<Gap> found) {
    return new Links(mentions, explanations, identities, groups, speeches, found);
  }
}
