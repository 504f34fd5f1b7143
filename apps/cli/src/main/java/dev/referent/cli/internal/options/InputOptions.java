package dev.referent.cli.internal.options;

import dev.referent.Resolver;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.DocumentList;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to find and read input. */
public final class InputOptions {
  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      completionCandidates = ReadableFormats.class,
      description = "The input's format: ${COMPLETION-CANDIDATES}. Default: by extension.")
  @Nullable Format from;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "Read only those files of a folder that match. May be repeated.")
  List<String> includes = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "CHARSET",
      description = "The input's charset. Default: UTF-8.")
  Charset encoding = StandardCharsets.UTF_8;

  @Option(
      names = "--max-chars",
      paramLabel = "N",
      description = "Refuse a longer document. Default: ${DEFAULT-VALUE}.")
  int maxChars = Resolver.DEFAULT_MAX_CHARS;

  @Option(
      names = "--docs",
      paramLabel = "LIST",
      description = "Read only the documents that this file names, one key or file name a line.")
  @Nullable Path docs;

  @Option(
      names = "--link-types",
      paramLabel = "TYPE",
      split = ",",
      description =
          "The types of brat link that mean coreference. Default: Coreference, Equiv and the like.")
  List<String> linkTypes = new ArrayList<>();

  private final Map<Path, DocumentList> lists = new LinkedHashMap<>();

  /** Null stands for no list, and so for every document. */
  public @Nullable DocumentList list(@Nullable Path file) {
    return file == null ? null : lists.computeIfAbsent(file, DocumentList::new);
  }

  /** A split that lacks some of its documents would give figures that only look comparable. */
  public void reportUnseen(Terminal terminal) {
    lists.forEach(
        (file, list) -> {
          List<String> unseen = list.unseen();
          if (!unseen.isEmpty()) {
            terminal.fail(
                new ReferentException(
                    file
                        + ": the input lacks "
                        + Printable.count(unseen.size(), "document")
                        + " of this list, such as "
                        + Printable.quote(unseen.get(0))));
          }
        });
  }

  public ReadOptions forText() {
    return checked(false);
  }

  public ReadOptions forClusters() {
    if (from == Format.TEXT) {
      throw new UsageException(
          "--from text has no clusters; use jsonl, conll, conllu, brat, ace or muc");
    }
    return checked(true);
  }

  private ReadOptions checked(boolean labelled) {
    Usage.requireAtLeast(1, maxChars, "--max-chars");
    if (from != null && from.isView()) {
      throw new UsageException(from + " can be written, but not read");
    }
    for (String glob : includes) {
      try {
        FileSystems.getDefault().getPathMatcher("glob:" + glob);
      } catch (PatternSyntaxException e) {
        throw new UsageException(
            "--include '" + glob + "' is not a glob: " + e.getDescription(), e);
      }
    }
    return new ReadOptions(from, encoding, includes, maxChars, labelled, list(docs), linkTypes);
  }

  static final class ReadableFormats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Format.values())
          .filter(format -> !format.isView())
          .map(Format::toString)
          .iterator();
    }
  }
}
