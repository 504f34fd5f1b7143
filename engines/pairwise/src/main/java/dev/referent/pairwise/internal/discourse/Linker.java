package dev.referent.pairwise.internal.discourse;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.Map;

/** A trained recipe: it finds mentions unless they are given, and links each to an antecedent. */
public interface Linker {
  Links link(Analysis analysis, LinkOptions options);

  void write(BinaryWriter out);

  /** A linker fresh from training, and what tuning chose and scored. */
  record Trained(Linker linker, Map<String, String> settings) {}
}
