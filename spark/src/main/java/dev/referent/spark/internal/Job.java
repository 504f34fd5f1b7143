package dev.referent.spark.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** The job for spark-submit: JSON Lines or Parquet in, and Parquet out. */
public final class Job {
  private static final String USAGE =
      "usage: spark-submit referent-spark.jar resolve|rewrite INPUT OUTPUT [--from=jsonl|parquet] [--partitions=N] [--OPTION=VALUE]...";
  private static final String BROKEN_LINE = "_broken_line";
  private static final int POSITIONAL = 3;
  private static final int WRONG_USAGE = 2;
  private static final int PARTITIONS_PER_CORE = 4;

  private Job() {}

  public static void main(String[] arguments) {
    try {
      run(List.of(arguments));
    } catch (IllegalArgumentException e) {
      System.err.println("referent: " + e.getMessage());
      System.exit(WRONG_USAGE);
    }
  }

  private static void run(List<String> arguments) {
    if (arguments.size() < POSITIONAL || !arguments.get(0).matches("resolve|rewrite")) {
      throw new IllegalArgumentException(USAGE);
    }
    Action action = Action.valueOf(arguments.get(0).toUpperCase(Locale.ROOT));
    String input = arguments.get(1);
    Map<String, String> options = options(arguments.subList(POSITIONAL, arguments.size()));
    String from =
        Objects.requireNonNullElse(
            options.remove("from"),
            input.matches("(?i).*\\.(jsonl|jsonlines|ndjson|json)(\\.\\w+)?/?")
                ? "jsonl"
                : "parquet");
    String partitions = options.remove("partitions");
    if (!from.matches("jsonl|parquet")
        || (partitions != null && !partitions.matches("[1-9]\\d{0,8}"))) {
      throw new IllegalArgumentException(USAGE);
    }
    SparkSession spark = SparkSession.builder().appName("Referent").getOrCreate();
    try {
      Dataset<Row> documents =
          from.equals("parquet")
              ? spark.read().parquet(input)
              : spark.read().option("columnNameOfCorruptRecord", BROKEN_LINE).json(input);
      // Spark splits input by bytes, and one of its splits of text is hours of work.
      documents =
          documents.repartition(
              partitions != null
                  ? Integer.parseInt(partitions)
                  : PARTITIONS_PER_CORE
                      * Math.max(
                          documents.rdd().getNumPartitions(),
                          spark.sparkContext().defaultParallelism()));
      Column json = Transformation.asJson(documents);
      if (List.of(documents.columns()).contains(BROKEN_LINE)) {
        json = functions.coalesce(functions.col(BROKEN_LINE), json);
      }
      Transformation.apply(documents, json, action, options).write().parquet(arguments.get(2));
    } finally {
      spark.stop();
    }
  }

  private static Map<String, String> options(List<String> flags) {
    Map<String, String> options = new HashMap<>();
    for (String flag : flags) {
      if (!flag.startsWith("--")) {
        throw new IllegalArgumentException(USAGE);
      }
      String[] parts = flag.substring(2).split("=", 2);
      options.put(parts[0], parts.length == 2 ? parts[1] : "");
    }
    return options;
  }
}
