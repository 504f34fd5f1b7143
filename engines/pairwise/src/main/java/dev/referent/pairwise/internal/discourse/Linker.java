package dev.referent.pairwise.internal.discourse;

import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A trained recipe: it finds mentions unless they are given, and links each to an antecedent. */
public interface Linker {
  /**
   * Decides about every mention, in reading order.
   *
   * @param threshold the least link probability, in place of the tuned one
   * @param explanations receives the reasons for each decision, if they are wanted
   */
  List<LinkedMention> link(
      Analysis analysis, OptionalDouble threshold, @Nullable Consumer<Explanation> explanations);

  void write(BinaryWriter out);

  /** A linker fresh from training, and what tuning chose and scored. */
  record Trained(Linker linker, Map<String, String> settings) {}
}
