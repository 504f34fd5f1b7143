package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import java.util.List;
import java.util.Optional;

/**
 * The one implementation of {@link Resolution}.
 *
 * @param secondOpinionScheme the scheme in which the pairwise engine should check a rewrite
 */
public record ResolvedDocument(
    Document document,
    String language,
    List<Entity> entities,
    List<String> warnings,
    Optional<String> secondOpinionScheme)
    implements Resolution {
  public ResolvedDocument {
    entities = List.copyOf(entities);
    warnings = List.copyOf(warnings);
  }

  public ResolvedDocument(
      Document document, String language, List<Entity> entities, List<String> warnings) {
    this(document, language, entities, warnings, Optional.empty());
  }

  public static Optional<String> secondOpinionScheme(Resolution resolution) {
    return resolution instanceof ResolvedDocument own ? own.secondOpinionScheme : Optional.empty();
  }
}
