package dev.referent.cli.internal.train;

import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.DocumentList;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.litbank.LitBankTypes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads whole corpora. Every fault is reported, and then nothing is trained. */
final class CorpusLoader {
  static final String UNSTATED = "unstated";
  private static final int WARNINGS_SHOWN = 3;

  private final Terminal terminal;
  private final ReadOptions reading;
  private final @Nullable LitBankTypes types;
  private final List<Source> sources = new ArrayList<>();
  private boolean anyTyped;

  CorpusLoader(Terminal terminal, ReadOptions reading, @Nullable Path typesFolder) {
    this.terminal = terminal;
    this.reading = reading;
    types = typesFolder == null ? null : new LitBankTypes(typesFolder);
  }

  Corpus load(Path path, String licence) {
    return load(path, licence, reading);
  }

  /** With a list of its own in place of --docs; null for all its documents. */
  Corpus load(Path path, String licence, @Nullable DocumentList docs) {
    return load(path, licence, reading.selecting(docs));
  }

  private Corpus load(Path path, String licence, ReadOptions reading) {
    List<Source> files = Inputs.require(path, reading, terminal);
    sources.addAll(files);
    List<LabelledDocument> documents = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    try (DocumentCursor cursor = new DocumentCursor(files, terminal.in(), reading)) {
      cursor.forEach(
          document -> {
            document
                .warnings()
                .forEach(warning -> warnings.add(document.location() + ": " + warning));
            anyTyped |= types != null && types.covers(document.labelled());
            documents.add(types == null ? document.labelled() : types.addTo(document.labelled()));
          },
          terminal::fail);
    }
    warnings.stream().limit(WARNINGS_SHOWN).forEach(terminal::warn);
    if (warnings.size() > WARNINGS_SHOWN) {
      terminal.warn(
          path
              + ": "
              + (warnings.size() - WARNINGS_SHOWN)
              + " more; 'referent convert' lists them all");
    }
    if (reading.docs() != null && !reading.docs().unseen().isEmpty()) {
      throw new ReferentException(
          path
              + ": nothing was trained, since the corpus lacks the listed document "
              + Printable.quote(reading.docs().unseen().get(0)));
    }
    if (terminal.hasFailed()) {
      throw new ReferentException(
          path + ": nothing was trained, since part of this corpus cannot be read");
    }
    if (reading.labelled()
        && documents.stream().allMatch(document -> document.entities().isEmpty())) {
      throw new ReferentException(path + ": the corpus has no clusters");
    }
    terminal.printAside(
        Printable.line("read " + path + ": " + Printable.count(documents.size(), "document"))
            + "\n");
    return new Corpus(name(path), licence, documents);
  }

  /** Returns every file that was read. */
  List<Source> finish() {
    if (types != null && !anyTyped) {
      throw new UsageException(
          "no .ann file under --types is named after a document of these corpora");
    }
    return types == null
        ? sources
        : Stream.concat(sources.stream(), types.files().stream()).toList();
  }

  /** Enough to tell corpora apart, without putting a user's own folders into a model. */
  private static String name(Path path) {
    List<String> names = new ArrayList<>();
    path.toAbsolutePath().normalize().forEach(name -> names.add(name.toString()));
    return String.join("/", names.subList(Math.max(0, names.size() - 2), names.size()));
  }
}
