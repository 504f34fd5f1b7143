package dev.referent.spark.internal;

import dev.referent.Resolver;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.tasks.internal.Task;
import org.apache.spark.sql.types.StructType;

/** What to do with a document, and the columns that come of it. They mirror JSON Lines' fields. */
public enum Action {
  RESOLVE,
  REWRITE;

  private static final String MENTION =
      "STRUCT<text: STRING, start: INT, end: INT, head: ARRAY<INT>, kind: STRING, antecedent: ARRAY<INT>, probability: DOUBLE>";
  private static final String ENTITY =
      "STRUCT<id: INT, known_id: STRING, name: STRING, aliases: ARRAY<STRING>, type: STRING, subtype: STRING, gender: STRING, number: STRING, members: ARRAY<INT>, mentions: ARRAY<"
          + MENTION
          + ">>";
  private static final String RESOLVED =
      "lang STRING, offset_unit STRING, predicted_clusters ARRAY<ARRAY<ARRAY<INT>>>, entities ARRAY<"
          + ENTITY
          + ">, quotations ARRAY<STRUCT<start: INT, end: INT, speaker: INT, addressee: INT, probability: DOUBLE>>, "
          + "dropped ARRAY<STRUCT<at: INT, entity: INT, probability: DOUBLE>>, ";
  private static final String REWRITTEN =
      "rewritten STRING, edits ARRAY<STRUCT<start: INT, end: INT, replacement: STRING, entity: INT, confidence: DOUBLE>>, rewritten_chunks ARRAY<STRING>, "
          + "unresolved ARRAY<STRUCT<start: INT, end: INT, candidates: ARRAY<STRUCT<entity: INT, probability: DOUBLE>>>>, chunk_entities ARRAY<ARRAY<INT>>, ";

  StructType schema() {
    return StructType.fromDDL(
        RESOLVED + (this == REWRITE ? REWRITTEN : "") + "warnings ARRAY<STRING>, error STRING");
  }

  Annotated apply(Task task, Resolver resolver, SourceDocument source) {
    return this == REWRITE ? task.rewrite(resolver, source) : task.resolve(resolver, source);
  }
}
