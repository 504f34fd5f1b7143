package dev.referent.evaluation.internal;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.inference.TTest;

/** Student's t-test over the documents' own F1 scores, as Wang and Ngai use it. */
public final class PairedTTest {
  private PairedTTest() {}

  /** Two-sided. It is 1 where nothing differs, or one document leaves nothing to test. */
  public static double pValue(List<Scores> a, List<Scores> b, Metric metric) {
    double[] first = f1(a, metric);
    double[] second = f1(b, metric);
    return first.length < 2 || Arrays.equals(first, second)
        ? 1
        : TTest.withDefaults().pairedTest(first, second).getPValue();
  }

  private static double[] f1(List<Scores> documents, Metric metric) {
    return documents.stream().mapToDouble(scores -> scores.get(metric).f1()).toArray();
  }
}
