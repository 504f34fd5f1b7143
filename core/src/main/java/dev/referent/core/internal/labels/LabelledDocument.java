package dev.referent.core.internal.labels;

import dev.referent.core.Document;
import java.util.List;

/**
 * A document and, beside it, what a corpus says of it. Only the document reaches a model at
 * prediction time.
 *
 * @param tree one entry for each of the document's tokens, or none where the corpus has no syntax
 */
public record LabelledDocument(
    String key, Document document, List<LabelledEntity> entities, List<TreeWord> tree) {
  public LabelledDocument {
    entities = List.copyOf(entities);
    tree = List.copyOf(tree);
  }
}
