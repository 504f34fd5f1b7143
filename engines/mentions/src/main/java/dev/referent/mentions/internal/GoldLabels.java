package dev.referent.mentions.internal;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A training document's answers, looked up by span. */
public final class GoldLabels {
  public static final int NO_ENTITY = -1;

  private final LabelledDocument document;
  private final List<LabelledEntity> entities;
  private final Map<Span, Integer> entityBySpan = new HashMap<>();

  public GoldLabels(LabelledDocument document) {
    this.document = document;
    entities = document.entities();
    for (int entity = 0; entity < entities.size(); entity++) {
      for (LabelledMention mention : entities.get(entity).mentions()) {
        entityBySpan.putIfAbsent(mention.span(), entity);
      }
    }
  }

  public LabelledDocument document() {
    return document;
  }

  public int entityOf(Span span) {
    return entityBySpan.getOrDefault(span, NO_ENTITY);
  }

  public @Nullable String typeOf(Span span) {
    return entityOf(span) == NO_ENTITY ? null : entities.get(entityOf(span)).type();
  }

  public boolean corefer(Span a, Span b) {
    return entityOf(a) != NO_ENTITY && entityOf(a) == entityOf(b);
  }

  /** The spans alone, as a user would give them. */
  public List<GivenMention> spans() {
    return withHeadsAndKinds().stream().map(mention -> GivenMention.of(mention.span())).toList();
  }

  /** In reading order, each span once. For training only. */
  public List<GivenMention> withHeadsAndKinds() {
    Map<Span, GivenMention> mentions = new TreeMap<>();
    for (LabelledEntity entity : entities) {
      for (LabelledMention mention : entity.mentions()) {
        if (mention.span().length() > 0) {
          mentions.putIfAbsent(
              mention.span(), new GivenMention(mention.span(), mention.head(), mention.kind()));
        }
      }
    }
    return List.copyOf(mentions.values());
  }
}
