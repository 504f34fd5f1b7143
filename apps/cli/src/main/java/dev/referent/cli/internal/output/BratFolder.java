package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.brat.BratWriter;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.WholeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A brat collection. Labels that are there may be somebody's corrections, and are never replaced.
 */
final class BratFolder {
  private static final Pattern UNFIT = Pattern.compile("[^\\p{L}\\p{N}_./-]|(?<=^|/)[./]");

  private final Path folder;
  private final Ledger ledger;
  private final Set<Path> written = ConcurrentHashMap.newKeySet();

  BratFolder(Path folder, Ledger ledger) {
    this.folder = folder;
    this.ledger = ledger;
  }

  /**
   * Whether the labels that are there came from this same input, or from someone else, for this
   * text.
   */
  boolean has(SourceDocument document, long input) {
    Path labels = file(document, ".ann");
    if (!Files.exists(labels) || written.contains(labels)) {
      return false;
    }
    requireSameText(document);
    boolean isTheInput = document.location().equals(labels.toString());
    if (!isTheInput && ledger.find(labels).filter(entry -> entry.input() != input).isPresent()) {
      throw new ReferentException(
          labels + " was made from other input or options; delete it to have it redone");
    }
    return true;
  }

  void write(Annotated annotated, long input, Consumer<String> dropped) {
    Path labels = file(annotated.source(), ".ann");
    Path text = file(annotated.source(), ".txt");
    if (!written.add(labels) || Files.exists(labels)) {
      throw new ReferentException(
          labels + " exists already; delete it, or pass over it with --resume");
    }
    requireSameText(annotated.source());
    configure(annotated);
    // With no source, since brat's own files are named for the document and never replaced.
    Ledger.Entry entry = new Ledger.Entry(0, 0, input, 0);
    if (!Files.exists(text)) {
      ledger.record(text, entry);
      save(text, annotated.document().text());
    }
    ledger.record(labels, entry);
    save(labels, BratWriter.labels(annotated, dropped));
  }

  private void requireSameText(SourceDocument document) {
    Path text = file(document, ".txt");
    if (FileProblems.isSpecial(text)
        || (Files.exists(text)
            && !WholeFile.read(text, StandardCharsets.UTF_8, Integer.MAX_VALUE)
                .equals(document.document().text()))) {
      throw new ReferentException(text + " exists already, with another text");
    }
  }

  private synchronized void configure(Annotated annotated) {
    Path file = folder.resolve("annotation.conf");
    if (FileProblems.isSpecial(file)) {
      return;
    }
    boolean exists = Files.exists(file);
    String before =
        exists
            ? WholeFile.read(file, StandardCharsets.UTF_8, Integer.MAX_VALUE)
            : BratWriter.configuration();
    String after = BratWriter.withTypesOf(annotated, before);
    if (!exists || !after.equals(before)) {
      save(file, after);
    }
  }

  private Path file(SourceDocument document, String extension) {
    String name =
        UNFIT.matcher(document.key().replaceFirst("\\.(txt|md|text)$", "")).replaceAll("_");
    return folder.resolve((name.isEmpty() || name.endsWith("/") ? name + "_" : name) + extension);
  }

  private static void save(Path path, String content) {
    try (OutputFile file = new OutputFile(path)) {
      file.write(content);
      file.commit();
    }
  }
}
