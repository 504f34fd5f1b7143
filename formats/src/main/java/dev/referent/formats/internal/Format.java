package dev.referent.formats.internal;

import dev.referent.formats.internal.conll.ConllReader;
import dev.referent.formats.internal.conll.ConllWriter;
import dev.referent.formats.internal.conllu.ConlluReader;
import dev.referent.formats.internal.conllu.ConlluWriter;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.jsonl.JsonlReader;
import dev.referent.formats.internal.jsonl.JsonlWriter;
import dev.referent.formats.internal.text.TextReader;
import dev.referent.formats.internal.text.TextWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The file formats, under the names that --from and --to take. */
public enum Format {
  TEXT(".txt", ".md", ".text"),
  JSONL(".jsonl", ".jsonlines", ".ndjson", ".json"),
  CONLL(".conll", "_conll"),
  CONLLU(".conllu");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> endings;

  Format(String... endings) {
    this.endings = List.of(endings);
  }

  public static Optional<Format> ofFileName(String name) {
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
    if (text.startsWith("{")) {
      return Optional.of(JSONL);
    }
    boolean conllu = text.startsWith("#") || text.startsWith("1\t") || text.startsWith("1-");
    return conllu ? Optional.of(CONLLU) : Optional.empty();
  }

  public String extension() {
    return endings.get(0);
  }

  DocumentReader reader(Source source, Lines lines, int maxChars) {
    return switch (this) {
      case TEXT -> new TextReader(source, lines, maxChars);
      case JSONL -> new JsonlReader(source, lines);
      case CONLL -> new ConllReader(source, lines);
      case CONLLU -> new ConlluReader(source, lines);
    };
  }

  /** Whether raw text must be split into tokens before it can be written. */
  public boolean needsTokens() {
    return this == CONLL || this == CONLLU;
  }

  /** A new writer, for one file. */
  public DocumentWriter writer() {
    return switch (this) {
      case TEXT -> new TextWriter();
      case JSONL -> new JsonlWriter();
      case CONLL -> new ConllWriter();
      case CONLLU -> new ConlluWriter();
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
