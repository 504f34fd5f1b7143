package dev.referent.cli.internal.options;

import dev.referent.cli.internal.shell.Words;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.internal.Settings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how to find and read input. */
public final class InputOptions {
  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "The input's format: text, jsonl, conll or conllu. Default: by extension.")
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
  int maxChars = Settings.DEFAULT_MAX_CHARS;

  public ReadOptions forText() {
    return checked(false);
  }

  public ReadOptions forClusters() {
    if (from == Format.TEXT) {
      throw new UsageException("--from text has no clusters; use jsonl, conll or conllu");
    }
    return checked(true);
  }

  private ReadOptions checked(boolean labelled) {
    Words.requireAtLeast(1, maxChars, "--max-chars");
    for (String glob : includes) {
      try {
        FileSystems.getDefault().getPathMatcher("glob:" + glob);
      } catch (PatternSyntaxException e) {
        throw new UsageException(
            "--include '" + glob + "' is not a glob: " + e.getDescription(), e);
      }
    }
    return new ReadOptions(from, encoding, includes, maxChars, labelled);
  }
}
