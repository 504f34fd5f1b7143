package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import dev.referent.core.internal.result.Doubt;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Projection;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Collects the pronouns that stay for doubt, and gives each of their candidates an id. */
final class Doubts {
  private final Resolution resolution;
  private final List<Entity> entities;
  private final Map<Span, Integer> ids = new HashMap<>();
  private final NavigableMap<Span, Entity> lone = new TreeMap<>();
  private final List<Unresolved> found = new ArrayList<>();

  /** The resolution is that of the prose. */
  Doubts(Resolution resolution) {
    this.resolution = resolution;
    entities = new ArrayList<>(resolution.entities());
    entities.forEach(
        entity -> entity.mentions().forEach(mention -> ids.put(mention.span(), entity.id())));
    for (Entity entity : Basis.of(resolution).lone()) {
      Span span = entity.mentions().get(0).span();
      if (!ids.containsKey(span)) {
        lone.put(span, entity);
      }
    }
  }

  /** The mentions that are in none of the resolution's entities. */
  List<Mention> lone() {
    return lone.values().stream().map(entity -> entity.mentions().get(0)).toList();
  }

  /** {@code own} is the entity that it is in, which the engine may not have weighed for it. */
  void add(Mention pronoun, List<Doubt.Chance> own) {
    Map<Integer, Unresolved.Candidate> candidates = new LinkedHashMap<>();
    for (LinkedMention.Rival rival : ((ResolvedMention) pronoun).rivals()) {
      int id = rival.isPlausible() ? idOf(rival.antecedent()) : -1;
      if (id >= 0) {
        candidates.putIfAbsent(id, new Doubt.Chance(id, rival.probability()));
      }
    }
    own.forEach(chance -> candidates.putIfAbsent(chance.entity(), chance));
    found.add(
        new Doubt(
            Basis.of(resolution).structure().origin().offsets().toSource(pronoun.span()),
            candidates.values().stream()
                .sorted(Comparator.comparingDouble(Unresolved.Candidate::probability).reversed())
                .toList()));
  }

  private int idOf(Span mention) {
    Entity entity = lone.remove(mention);
    if (entity != null) {
      ids.put(mention, entities.size());
      entities.add(ResolvedEntity.numbered(entity, entities.size(), List.of()));
    }
    return ids.getOrDefault(mention, -1);
  }

  List<Unresolved> unresolved() {
    return found.stream().sorted(Comparator.comparing(Unresolved::span)).toList();
  }

  /** The resolution as the user has it, with the candidates that were no entities of it. */
  Resolution withCandidates(Resolution onInput) {
    return entities.size() == resolution.entities().size()
        ? onInput
        : Projection.onInput(
            new ResolvedDocument(
                resolution.document(),
                resolution.language(),
                entities,
                resolution.quotations(),
                resolution.dropped(),
                resolution.warnings(),
                resolution.explanations(),
                Basis.of(resolution)));
  }
}
