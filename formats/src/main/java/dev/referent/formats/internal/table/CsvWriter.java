package dev.referent.formats.internal.table;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.jsonl.Offsets;
import java.io.IOException;
import java.io.Writer;
import org.apache.commons.csv.CSVFormat;

/** Writes a row for each mention. */
public final class CsvWriter extends HeadedWriter {
  @Override
  protected void writeHead(Writer out) throws IOException {
    CSVFormat.RFC4180.printRecord(
        out,
        "doc_key",
        "entity",
        "known_id",
        "name",
        "type",
        "gender",
        "number",
        "text",
        "start",
        "end",
        "offset_unit",
        "kind",
        "antecedent_start",
        "antecedent_end",
        "probability");
  }

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    Offsets offsets = Offsets.of(annotated.source().document());
    for (Entity entity : resolution.entities()) {
      for (Mention mention : entity.mentions()) {
        CSVFormat.RFC4180.printRecord(
            out,
            Spreadsheet.inert(annotated.source().key()),
            entity.id(),
            Spreadsheet.inert(entity.knownId().orElse("")),
            Spreadsheet.inert(entity.name()),
            Printable.lower(entity.type()),
            Printable.lower(entity.gender()),
            Printable.lower(entity.number()),
            Spreadsheet.inert(mention.text()),
            offsets.start(mention.span()),
            offsets.end(mention.span()),
            offsets.unit(),
            Printable.lower(mention.kind()),
            mention.antecedent().map(offsets::start).orElse(null),
            mention.antecedent().map(offsets::end).orElse(null),
            mention.probability().isEmpty()
                ? null
                : Spreadsheet.probability(mention.probability().getAsDouble()));
      }
    }
  }
}
