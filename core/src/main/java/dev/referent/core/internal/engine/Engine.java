package dev.referent.core.internal.engine;

import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.internal.model.Provenance;
import java.util.List;

/** A loaded model, which serves many threads at once. */
public interface Engine {
  Provenance provenance();

  /** Groups the document's given mentions if it has them, and otherwise finds mentions first. */
  Resolution resolve(Document document, ResolveOptions options);

  /** The decision that {@link #resolve} makes about each mention, in reading order. */
  List<Explanation> explain(Document document, ResolveOptions options);
}
