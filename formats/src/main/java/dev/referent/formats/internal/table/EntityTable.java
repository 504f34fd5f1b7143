package dev.referent.formats.internal.table;

import dev.referent.core.LinkedEntity;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.GraphMl;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.jsonl.JsonTable;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes a collection's table of entities, a part at a time. */
public final class EntityTable {
  public static final List<Format> FORMATS = List.of(Format.JSONL, Format.CSV, Format.GRAPHML);

  /** The columns after id, name and aliases, which a list of names has no use for. */
  public static final List<String> DETAILS = List.of("type", "mentions", "confidence", "documents");

  // A spreadsheet's cell holds 32,767 characters.
  private static final int MOST_KEYS = 200;
  private static final GraphMl GRAPH =
      new GraphMl(
          List.of("label", "type", "aliases", "mentions:int"),
          List.of("weight:double", "confidence:double"));

  private EntityTable() {}

  public static void write(List<LinkedEntity> table, Format format, Writer out) throws IOException {
    switch (format) {
      case CSV -> writeCsv(table, out);
      case GRAPHML -> writeGraph(table, out);
      default -> {
        for (LinkedEntity entity : table) {
          out.write(JsonTable.line(entity));
        }
      }
    }
  }

  private static void writeCsv(List<LinkedEntity> table, Writer out) throws IOException {
    CSVFormat.RFC4180.printRecord(
        out, Stream.concat(Stream.of("id", "name", "aliases"), DETAILS.stream()).toArray());
    for (LinkedEntity entity : table) {
      List<LinkedEntity.Appearance> documents = entity.documents();
      CSVFormat.RFC4180.printRecord(
          out,
          Spreadsheet.inert(entity.id()),
          Spreadsheet.inert(entity.name()),
          Spreadsheet.inert(String.join(" | ", entity.aliases())),
          Printable.lower(entity.type()),
          mentions(entity),
          Spreadsheet.probability(
              documents.stream().mapToDouble(LinkedEntity.Appearance::confidence).min().orElse(1)),
          Spreadsheet.inert(
              documents.stream()
                      .limit(MOST_KEYS)
                      .map(LinkedEntity.Appearance::docKey)
                      .collect(Collectors.joining(" | "))
                  + (documents.size() > MOST_KEYS
                      ? " | and " + (documents.size() - MOST_KEYS) + " more"
                      : "")));
    }
  }

  /** Entities are joined through their documents, since pairs would grow with the square. */
  private static void writeGraph(List<LinkedEntity> table, Writer out) throws IOException {
    out.write(GRAPH.head());
    Set<String> keys = new HashSet<>();
    for (LinkedEntity entity : table) {
      out.write(
          GRAPH.node(
              entity.id(),
              entity.name(),
              Printable.lower(entity.type()),
              String.join("; ", entity.aliases()),
              mentions(entity)));
      for (LinkedEntity.Appearance each : entity.documents()) {
        String document = "doc:" + each.docKey();
        out.write(keys.add(document) ? GRAPH.node(document, each.docKey(), "document") : "");
        out.write(
            GRAPH.edge(
                entity.id(),
                document,
                each.spans().size(),
                Spreadsheet.probability(each.confidence())));
      }
    }
    out.write(GraphMl.TAIL);
  }

  private static int mentions(LinkedEntity entity) {
    return entity.documents().stream().mapToInt(each -> each.spans().size()).sum();
  }
}
