package dev.referent.tasks.internal;

import dev.referent.Linker;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.jsonl.Offsets;
import dev.referent.formats.internal.jsonl.SavedResults;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes documents to one table: saved results as they are, and texts through the resolver. */
public final class LinkTask {
  private final Linker linker;
  private final Set<String> keys = new HashSet<>();
  private boolean anySaved;
  private boolean anySavedSingleton;

  /**
   * Throws {@link IllegalArgumentException} for a wrong confidence, or an id that is used twice.
   */
  public LinkTask(double confidence, List<LinkedEntity> earlier) {
    linker = Linker.create(confidence).extend(earlier);
  }

  /** Safe on any thread. */
  public static Resolution resolution(Task task, Resolver resolver, SourceDocument source) {
    return SavedResults.in(source)
        .orElseGet(
            () ->
                task.with(task.options().withSingletons(true)).resolution(resolver, source, false));
  }

  /** A document whose key is taken goes by its location. Returns the key that it got. */
  public String add(SourceDocument source, Resolution resolution) {
    String key = source.key();
    for (int copy = 1; !keys.add(key); copy++) {
      key = source.location() + (copy > 1 ? "#" + copy : "");
    }
    // A mail's offsets count in its decoded text.
    Offsets offsets =
        Offsets.of(
            source.document().sentences().isPresent()
                ? source.document()
                : Document.of(resolution.document().text()));
    linker.add(key, resolution, span -> new Span(offsets.start(span), offsets.end(span)));
    if (source.predicted() != null) {
      anySaved = true;
      anySavedSingleton |=
          resolution.entities().stream().anyMatch(entity -> entity.mentions().size() == 1);
    }
    return key;
  }

  public boolean isEmpty() {
    return keys.isEmpty();
  }

  /** Whether the saved results seem to have been made without singletons. */
  public boolean lacksSingletons() {
    return anySaved && !anySavedSingleton;
  }

  public List<LinkedEntity> link() {
    return linker.link();
  }
}
