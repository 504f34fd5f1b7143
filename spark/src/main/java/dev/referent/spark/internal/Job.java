package dev.referent.spark.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/** The job for spark-submit: JSON Lines or Parquet in, and Parquet out. */
public final class Job {
  private static final String USAGE =
      "usage: spark-submit referent-spark.jar resolve|rewrite|link INPUT OUTPUT [--from=jsonl|parquet] [--partitions=N] [--OPTION=VALUE]...";
  private static final String BROKEN_LINE = "_broken_line";
  private static final String FIELDS = "_referent_fields";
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
    if (arguments.size() < POSITIONAL || !arguments.get(0).matches("resolve|rewrite|link")) {
      throw new IllegalArgumentException(USAGE);
    }
    String command = arguments.get(0).toUpperCase(Locale.ROOT);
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
      Dataset<Row> rows =
          from.equals("parquet") ? spark.read().parquet(input) : spark.read().text(input);
      // Spark splits input by bytes, and one of its splits of text is hours of work.
      Dataset<Row> spread =
          rows.repartition(
              partitions != null
                  ? Integer.parseInt(partitions)
                  : PARTITIONS_PER_CORE
                      * Math.max(
                          rows.rdd().getNumPartitions(),
                          spark.sparkContext().defaultParallelism()));
      Dataset<Row> documents = from.equals("parquet") ? spread : withFields(spread, rows);
      Dataset<Row> results =
          command.equals("LINK")
              ? Links.of(documents, options)
              : Transformation.apply(documents, Action.valueOf(command), options);
      results.drop(Transformation.LINE).write().parquet(arguments.get(2));
    } finally {
      spark.stop();
    }
  }

  /**
   * Each line's fields as columns, and the line itself for the resolver: Spark gives a field one
   * type for the whole file, so one line's form of it would change how the others are read.
   */
  private static Dataset<Row> withFields(Dataset<Row> lines, Dataset<Row> sample) {
    Map<String, String> reading = Map.of("columnNameOfCorruptRecord", BROKEN_LINE);
    StructType schema =
        sample
            .sparkSession()
            .read()
            .options(reading)
            .json(sample.select("value").as(Encoders.STRING()))
            .schema();
    Column line = functions.col(Transformation.LINE);
    return lines
        .withColumnRenamed("value", Transformation.LINE)
        .where(line.rlike("\\S"))
        .withColumn(FIELDS, functions.from_json(line, schema, reading))
        .select(FIELDS + ".*", "*")
        .drop(FIELDS);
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
