package dev.referent.formats.internal.document;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a writer is given.
 *
 * @param document the source's document, with tokens added if the format needs them
 * @param resolution where the entities came from; null where they are the source's own
 */
public record Annotated(
    SourceDocument source,
    Document document,
    List<LabelledEntity> entities,
    @Nullable Resolution resolution,
    @Nullable Rewrite rewrite) {

  public static Annotated converted(SourceDocument source, Document document) {
    return new Annotated(source, document, source.response(), null, null);
  }

  public static Annotated resolved(SourceDocument source, Resolution resolution) {
    List<LabelledEntity> entities = new ArrayList<>();
    for (Entity entity : resolution.entities()) {
      entities.add(
          new LabelledEntity(
              entity.type() == EntityType.UNKNOWN
                  ? null
                  : entity.type().name().toLowerCase(Locale.ROOT),
              entity.mentions().stream()
                  .map(m -> new LabelledMention(m.span(), m.head(), m.kind()))
                  .toList()));
    }
    Document document =
        source.document().sentences().isPresent() ? source.document() : resolution.document();
    return new Annotated(source, document, entities, resolution, null);
  }

  public Annotated with(Rewrite rewritten) {
    return new Annotated(source, document, entities, resolution, rewritten);
  }

  /** Each sentence's words, spelled as the source has them. */
  public List<List<String>> words() {
    List<List<String>> sentences = new ArrayList<>();
    int token = 0;
    for (List<Span> spans : document.sentences().orElseThrow()) {
      List<String> words = new ArrayList<>();
      for (Span span : spans) {
        words.add(
            source.layout().word(token++, document.text().substring(span.start(), span.end())));
      }
      sentences.add(words);
    }
    return sentences;
  }

  /** What a format loses if it holds only the spans of clusters. */
  public List<String> typesAndHeads() {
    List<String> details = new ArrayList<>();
    if (entities.stream().anyMatch(entity -> entity.type() != null)) {
      details.add("entity types");
    }
    if (entities.stream().flatMap(e -> e.mentions().stream()).anyMatch(m -> m.head() != null)) {
      details.add("heads");
    }
    return details;
  }
}
