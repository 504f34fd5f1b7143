package dev.referent.spark;

import dev.referent.spark.internal.Action;
import dev.referent.spark.internal.DocumentFunction;
import dev.referent.spark.internal.Links;
import dev.referent.spark.internal.Transformation;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Referent on Apache Spark.
 *
 * <p>Options have the names of the command's flags, such as {@code engine} or {@code min_mentions}.
 * A value is a string, a number, a boolean or a list. A wrong one throws {@link
 * IllegalArgumentException} on the driver. A row that fails gets an {@code error} and no results.
 * Offsets count code points.
 */
public final class ReferentSpark {
  private ReferentSpark() {}

  /** Adds the results' columns to rows that have a column {@code text} or {@code sentences}. */
  public static Dataset<Row> resolve(Dataset<Row> documents, Map<String, ?> options) {
    return Transformation.apply(documents, Action.RESOLVE, options);
  }

  /** As {@link #resolve}, with the rewritten text and its edits too. */
  public static Dataset<Row> rewrite(Dataset<Row> documents, Map<String, ?> options) {
    return Transformation.apply(documents, Action.REWRITE, options);
  }

  /**
   * One row for each named entity of the collection, as the command {@code link} writes them. The
   * rows need a {@code doc_key}, and are results made with {@code singletons}, or else are resolved
   * first. The linking itself runs on the driver, at once. The option {@code names} is an earlier
   * table.
   */
  public static Dataset<Row> link(Dataset<Row> documents, Map<String, ?> options) {
    return Links.of(documents, options);
  }

  /**
   * Defines {@code referent_resolve(text)} and {@code referent_rewrite(text)}, which give structs.
   */
  public static void register(SparkSession spark, Map<String, ?> options) {
    spark.udf().register("referent_resolve", DocumentFunction.of(Action.RESOLVE, options));
    spark.udf().register("referent_rewrite", DocumentFunction.of(Action.REWRITE, options));
  }
}
