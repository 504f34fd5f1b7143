package dev.referent.formats.internal.book;

import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.HeadedWriter;
import dev.referent.formats.internal.jsonl.Offsets;
import dev.referent.formats.internal.table.Spreadsheet;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.csv.CSVFormat;

/** Writes a row of CSV for each quotation. */
public final class QuotationsWriter extends HeadedWriter {
  @Override
  protected void writeHead(Writer out) throws IOException {
    CSVFormat.RFC4180.printRecord(
        out,
        "doc_key",
        "start",
        "end",
        "offset_unit",
        "speaker",
        "speaker_name",
        "addressee",
        "addressee_name",
        "probability",
        "text");
  }

  @Override
  protected void write(Annotated annotated, Resolution resolution, Writer out) throws IOException {
    Offsets offsets = Offsets.of(annotated.source().document());
    for (Quote quote : resolution.quotations()) {
      List<Object> cells =
          new ArrayList<>(
              List.of(
                  Spreadsheet.inert(annotated.source().key()),
                  offsets.start(quote.span()),
                  offsets.end(quote.span()),
                  offsets.unit()));
      for (OptionalInt id : List.of(quote.speaker(), quote.addressee())) {
        cells.add(id.isPresent() ? id.getAsInt() : "");
        cells.add(
            id.isPresent()
                ? Spreadsheet.inert(resolution.entities().get(id.getAsInt()).name())
                : "");
      }
      cells.add(Spreadsheet.probability(quote.probability()));
      cells.add(
          Spreadsheet.inert(
              resolution.document().text().substring(quote.span().start(), quote.span().end())));
      CSVFormat.RFC4180.printRecord(out, cells.toArray());
    }
  }
}
