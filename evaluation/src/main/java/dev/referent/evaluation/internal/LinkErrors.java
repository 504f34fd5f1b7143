package dev.referent.evaluation.internal;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.evaluation.internal.LinkError.Cause;
import dev.referent.evaluation.internal.LinkError.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds one document's errors as edges of spanning trees: a response entity's tree is its links,
 * and a gold entity's tree needs one more edge for each further piece that it was broken into.
 */
final class LinkErrors {
  private record Found(LabelledMention mention, int entity, boolean linked) {}

  private final GoldIndex goldIndex;
  private final Map<Span, Found> found = new LinkedHashMap<>();

  /** The spans, of either side, that the other side has with another extent. */
  private final Set<Span> nearMisses = new HashSet<>();

  private final List<LinkError> errors = new ArrayList<>();

  private LinkErrors(List<LabelledEntity> gold, Resolution resolution) {
    goldIndex = new GoldIndex(gold);
    for (Entity entity : resolution.entities()) {
      for (Mention m : entity.mentions()) {
        LabelledMention mention = new LabelledMention(m.span(), m.head(), m.kind());
        found.put(m.span(), new Found(mention, entity.id(), m.antecedent().isPresent()));
      }
    }
    findNearMisses(gold);
  }

  static List<LinkError> find(List<LabelledEntity> gold, Resolution resolution) {
    LinkErrors finder = new LinkErrors(gold, resolution);
    resolution.entities().forEach(entity -> entity.mentions().forEach(finder::checkLink));
    gold.forEach(finder::checkWhole);
    return finder.errors;
  }

  private void findNearMisses(List<LabelledEntity> gold) {
    List<LabelledMention> unfound =
        gold.stream()
            .flatMap(entity -> entity.mentions().stream())
            .filter(mention -> !found.containsKey(mention.span()))
            .toList();
    List<LabelledMention> extra =
        found.values().stream().map(Found::mention).filter(m -> !goldIndex.has(m.span())).toList();
    int[] partners = GreedyAlignment.partners(unfound, extra);
    for (int i = 0; i < partners.length; i++) {
      if (partners[i] != NumberedMentions.UNMATCHED) {
        nearMisses.add(extra.get(i).span());
        nearMisses.add(unfound.get(partners[i]).span());
      }
    }
  }

  private void checkLink(Mention mention) {
    Span antecedent = mention.antecedent().orElse(null);
    if (antecedent == null || goldIndex.corefer(mention.span(), antecedent)) {
      return;
    }
    Cause cause =
        mentionFault(mention.span(), antecedent, goldIndex::has, Cause.SPURIOUS_MENTION)
            .orElse(Cause.WRONG_ENTITY);
    errors.add(
        new LinkError(
            Side.WRONG,
            cause,
            asFound(LabelledMention.of(mention.span())),
            asFound(LabelledMention.of(antecedent))));
  }

  private void checkWhole(LabelledEntity entity) {
    Set<Integer> pieces = new HashSet<>();
    LabelledMention antecedent = null;
    for (LabelledMention mention :
        entity.mentions().stream().sorted(Comparator.comparing(LabelledMention::span)).toList()) {
      Found match = found.get(mention.span());
      boolean startsPiece = match == null || pieces.add(match.entity);
      if (startsPiece && antecedent != null) {
        Cause cause =
            mentionFault(
                    mention.span(), antecedent.span(), found::containsKey, Cause.MENTION_NOT_FOUND)
                .orElse(match != null && match.linked ? Cause.WRONG_ENTITY : Cause.NOT_LINKED);
        errors.add(new LinkError(Side.MISSED, cause, asFound(mention), asFound(antecedent)));
      }
      // Passing over mentions that were not found blames each of them once, and not twice.
      if (match != null || pieces.isEmpty()) {
        antecedent = mention;
      }
    }
  }

  private Optional<Cause> mentionFault(Span a, Span b, Predicate<Span> onOtherSide, Cause absent) {
    return Stream.of(a, b)
        .filter(onOtherSide.negate())
        .map(span -> nearMisses.contains(span) ? Cause.WRONG_EXTENT : absent)
        .min(Comparator.naturalOrder());
  }

  /** Borrows the response's kind for a mention that has none. */
  private LabelledMention asFound(LabelledMention mention) {
    Found match = found.get(mention.span());
    return mention.kind() == null && match != null ? match.mention : mention;
  }
}
