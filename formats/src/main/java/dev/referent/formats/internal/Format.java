package dev.referent.formats.internal;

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
import dev.referent.formats.internal.table.CastWriter;
import dev.referent.formats.internal.table.CsvWriter;
import dev.referent.formats.internal.text.TextReader;
import dev.referent.formats.internal.text.TextWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The file formats, under the names that --from and --to take. */
public enum Format {
  TEXT(".txt", ".md", ".text", ".markdown"),
  JSONL(".jsonl", ".jsonlines", ".ndjson", ".json"),
  CONLL(".conll", "_conll"),
  CONLLU(".conllu"),
  BRAT(".ann"),
  ACE(".apf.xml"),
  MUC(".muc", ".sgml"),
  GAP,
  HTML(".html", ".htm"),
  CSV(".csv"),
  ENTITIES(".entities");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  Format(String... endings) {
    this.endings = List.of(endings);
  }

  /** Of a file to read. */
  public static Optional<Format> ofFileName(String name) {
    return ofOutputName(name).filter(format -> !format.isView());
  }

  public static Optional<Format> ofOutputName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(format -> format.endings.stream().anyMatch(lower::endsWith))
        .findFirst();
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
    return this == HTML || this == CSV || this == ENTITIES;
  }

  public boolean isWritable() {
    return this != ACE && this != MUC && this != GAP;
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
    return switch (this) {
      case TEXT -> new TextReader(source, lines);
      case JSONL -> new JsonlReader(source, lines);
      case CONLL -> new ConllReader(source, lines);
      case CONLLU -> new ConlluReader(source, lines);
      case BRAT -> new BratReader(source, lines, options);
      case ACE -> new AceReader(source, lines, options);
      case MUC -> new MucReader(source, lines);
      case GAP -> new GapReader(source, lines);
      case HTML, CSV, ENTITIES -> throw new IllegalStateException(this + " has no reader");
    };
  }

  /** A new writer, for one file. */
  public DocumentWriter writer() {
    return switch (this) {
      case TEXT -> new TextWriter();
      case JSONL -> new JsonlWriter();
      case CONLL -> new ConllWriter();
      case CONLLU -> new ConlluWriter();
      case HTML -> new HtmlWriter();
      case CSV -> new CsvWriter();
      case ENTITIES -> new CastWriter();
      case BRAT, ACE, MUC, GAP ->
          throw new IllegalStateException(this + " has no writer of one file");
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
