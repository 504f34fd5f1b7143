package dev.referent.evaluation.internal;

import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Judges the words that a rewrite copied, by a corpus's entities. */
public final class GoldNames {
  private final List<LabelledEntity> gold;
  private final String text;
  private final NavigableMap<Span, Integer> entityOf = new TreeMap<>();
  private final List<Set<String>> wordings = new ArrayList<>();

  public GoldNames(List<LabelledEntity> gold, Resolution resolution) {
    this.gold = gold;
    text = resolution.document().text();
    LanguageProvider language = Languages.named(resolution.language());
    for (LabelledEntity entity : gold) {
      entity.spans().forEach(span -> entityOf.put(span, wordings.size()));
      entity
          .dropped()
          .forEach(next -> entityOf.put(new Span(next.start(), next.start()), wordings.size()));
      wordings.add(
          entity.spans().stream()
              .map(this::words)
              .filter(each -> language.pronoun(each).isEmpty())
              .collect(Collectors.toSet()));
    }
  }

  /** Whether the mention's entity has a name or a description. */
  boolean hasWords(Span mention) {
    Integer entity = entityOf.get(mention);
    return entity != null && !wordings.get(entity).isEmpty();
  }

  /** Copied from a mention of its entity, or in the words of one. */
  public boolean isRight(Span mention, List<Span> copied) {
    Integer entity = entityOf.get(mention);
    return isCopiedRight(mention, copied)
        || (entity != null
            && copied.size() == 1
            && wordings.get(entity).contains(words(copied.get(0))));
  }

  /** A group that is spelt out must have just the members that the corpus gives it. */
  boolean isCopiedRight(Span mention, List<Span> copied) {
    Integer entity = entityOf.get(mention);
    return entity != null
        && entitiesAround(copied)
            .equals(
                copied.size() == 1 ? Set.of(entity) : entitiesAround(gold.get(entity).members()));
  }

  private Set<Integer> entitiesAround(List<Span> spans) {
    return spans.stream().map(this::entityAround).collect(Collectors.toSet());
  }

  /** That of the smallest gold mention around the words, or -1. */
  private int entityAround(Span words) {
    return entityOf.headMap(words, true).descendingMap().entrySet().stream()
        .filter(around -> around.getKey().contains(words))
        .findFirst()
        .map(Map.Entry::getValue)
        .orElse(-1);
  }

  private String words(Span span) {
    return text.substring(span.start(), span.end()).toLowerCase(Locale.ROOT);
  }
}
