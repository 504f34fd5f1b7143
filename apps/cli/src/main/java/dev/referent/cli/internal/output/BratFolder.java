package dev.referent.cli.internal.output;

import dev.referent.core.ReferentException;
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
  private final Set<Path> written = ConcurrentHashMap.newKeySet();

  BratFolder(Path folder) {
    this.folder = folder;
  }

  boolean has(SourceDocument document) {
    return Files.exists(file(document, ".ann")) && !written.contains(file(document, ".ann"));
  }

  void write(Annotated annotated, Consumer<String> dropped) {
    Path labels = file(annotated.source(), ".ann");
    Path text = file(annotated.source(), ".txt");
    if (!written.add(labels) || Files.exists(labels)) {
      throw new ReferentException(
          labels + " exists already; delete it, or pass over it with --resume");
    }
    if (!Files.exists(text)) {
      save(text, annotated.document().text());
    } else if (!WholeFile.read(text, StandardCharsets.UTF_8, Integer.MAX_VALUE)
        .equals(annotated.document().text())) {
      throw new ReferentException(text + " exists already, with another text");
    }
    configure();
    save(labels, BratWriter.labels(annotated, dropped));
  }

  private synchronized void configure() {
    Path configuration = folder.resolve("annotation.conf");
    if (!Files.exists(configuration)) {
      save(configuration, BratWriter.configuration());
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
