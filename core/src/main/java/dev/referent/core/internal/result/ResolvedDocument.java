package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import java.util.List;

/** The one implementation of {@link Resolution}. */
public record ResolvedDocument(
    Document document, String language, List<Entity> entities, List<String> warnings)
    implements Resolution {
  public ResolvedDocument {
    entities = List.copyOf(entities);
    warnings = List.copyOf(warnings);
  }
}
