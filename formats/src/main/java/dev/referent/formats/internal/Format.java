package dev.referent.formats.internal;

import dev.referent.core.Markup;
import dev.referent.formats.internal.book.CastWriter;
import dev.referent.formats.internal.book.NetworkWriter;
import dev.referent.formats.internal.book.QuotationsWriter;
import dev.referent.formats.internal.brat.BratReader;
import dev.referent.formats.internal.conll.ConllReader;
import dev.referent.formats.internal.conll.ConllWriter;
import dev.referent.formats.internal.conllu.ConlluReader;
import dev.referent.formats.internal.conllu.ConlluWriter;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.gap.GapReader;
import dev.referent.formats.internal.html.HtmlWriter;
import dev.referent.formats.internal.jsonl.JsonlReader;
import dev.referent.formats.internal.jsonl.JsonlWriter;
import dev.referent.formats.internal.sgml.AceReader;
import dev.referent.formats.internal.sgml.MucReader;
import dev.referent.formats.internal.table.CsvWriter;
import dev.referent.formats.internal.table.EntitiesWriter;
import dev.referent.formats.internal.text.TextReader;
import dev.referent.formats.internal.text.TextWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one list of formats, under the names that --from and --to take. A row added here reaches each
 * front end.
 */
@SuppressWarnings(
    "ImmutableEnumChecker") // The lists are immutable, and the functions have no state.
public enum Format {
  TEXT(
      (source, lines, options) -> new TextReader(source, lines),
      TextWriter::new,
      "text/plain",
      ".txt",
      ".text"),
  JSONL(
      (source, lines, options) -> new JsonlReader(source, lines),
      JsonlWriter::new,
      "application/jsonl",
      ".jsonl",
      ".jsonlines",
      ".ndjson",
      ".json"),
  CONLL(
      (source, lines, options) -> new ConllReader(source, lines),
      ConllWriter::new,
      "text/plain",
      ".conll",
      "_conll"),
  CONLLU(
      (source, lines, options) -> new ConlluReader(source, lines),
      ConlluWriter::new,
      "text/plain",
      ".conllu"),
  BRAT(BratReader::new, null, "text/plain", ".ann"),
  ACE(AceReader::new, null, "application/xml", ".apf.xml"),
  MUC((source, lines, options) -> new MucReader(source, lines), null, "text/sgml", ".muc", ".sgml"),
  GAP((source, lines, options) -> new GapReader(source, lines), null, "text/tab-separated-values"),
  HTML(null, HtmlWriter::new, "text/html", ".html", ".htm"),
  QUOTATIONS(null, QuotationsWriter::new, "text/csv", ".quotations.csv"),
  CSV(null, CsvWriter::new, "text/csv", ".csv"),
  ENTITIES(null, EntitiesWriter::new, "text/plain", ".entities"),
  CAST(null, CastWriter::new, "text/plain", ".cast"),
  GRAPHML(null, NetworkWriter::new, "application/graphml+xml", ".graphml");

  private interface Opener {
    DocumentReader open(Source source, Lines lines, ReadOptions options);
  }

  private final @Nullable Opener reader;
  private final @Nullable Supplier<DocumentWriter> writer;
  private final String mediaType;
  private final List<String> endings;

  Format(
      @Nullable Opener reader,
      @Nullable Supplier<DocumentWriter> writer,
      String mediaType,
      String... endings) {
    this.reader = reader;
    this.writer = writer;
    this.mediaType = mediaType;
    this.endings = List.of(endings);
  }

  /** Of a file to read. A page is text with markup, though it is a view when written. */
  public static Optional<Format> ofFileName(String name) {
    return Markup.ofFileName(name).isPresent()
        ? Optional.of(TEXT)
        : ofOutputName(name).filter(format -> !format.isView());
  }

  public static Optional<Format> ofOutputName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> format.endings.stream().anyMatch(lower::endsWith))
        .findFirst()
        .or(() -> Markup.ofFileName(name).map(markup -> TEXT));
  }

  /** The format of labels in a file whose name does not tell, such as a scorer's ".key". */
  static Optional<Format> ofFirstLine(Line line) {
    String text = line.text().stripLeading();
    if (ConllReader.begins(line)) {
      return Optional.of(CONLL);
    }
    if (GapReader.isHeader(line)) {
      return Optional.of(GAP);
    }
    if (text.startsWith("{")) {
      return Optional.of(JSONL);
    }
    if (MucReader.begins(line)) {
      return Optional.of(MUC);
    }
    boolean conllu = text.startsWith("#") || text.startsWith("1\t") || text.startsWith("1-");
    return conllu ? Optional.of(CONLLU) : Optional.empty();
  }

  public String extension() {
    return endings.get(0);
  }

  /** Whether it shows a result, and cannot be read back. */
  public boolean isView() {
    return reader == null;
  }

  /** brat has none, since it is written as two files for each document. */
  public boolean hasWriter() {
    return writer != null;
  }

  public boolean isWritable() {
    return hasWriter() || this == BRAT;
  }

  public String mediaType() {
    return mediaType;
  }

  /** Whether the labels have their text in a second file. */
  boolean isStandOff() {
    return this == BRAT || this == ACE;
  }

  /** Whether raw text must be split into tokens before it can be written. */
  public boolean needsTokens() {
    return this == CONLL || this == CONLLU;
  }

  DocumentReader reader(Source source, Lines lines, ReadOptions options) {
    return Objects.requireNonNull(reader, "a view has no reader").open(source, lines, options);
  }

  /** A new writer, for one file. */
  public DocumentWriter writer() {
    return Objects.requireNonNull(writer, "the format has no writer").get();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
