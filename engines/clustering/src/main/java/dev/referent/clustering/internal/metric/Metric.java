package dev.referent.clustering.internal.metric;

import dev.referent.core.Explanation;
import java.util.List;

/** The distances between one document's mentions, which are numbered in reading order. */
public interface Metric {
  double between(int earlier, int later);

  /** Each function's share of {@link #between}, zeros left out. */
  List<Explanation.Contribution> shares(int earlier, int later);
}
