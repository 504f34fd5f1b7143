package dev.referent.formats.internal;

import dev.referent.core.KnownEntity;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.WholeFile;
import dev.referent.formats.internal.jsonl.JsonNames;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the file of --names: JSON, or on each line a name and its aliases. */
public final class NamesFile {
  private static final Pattern SEPARATOR = Pattern.compile("[\\t|]| {2,}");

  private NamesFile() {}

  public static List<KnownEntity> read(Path path, Charset charset) {
    String text = WholeFile.read(path, charset, Integer.MAX_VALUE);
    try {
      return text.stripLeading().startsWith("[") || text.stripLeading().startsWith("{")
          ? JsonNames.parse(text)
          : text.lines()
              .filter(line -> !line.startsWith("#"))
              .flatMap(line -> entity(line).stream())
              .toList();
    } catch (SyntaxException e) {
      throw e.in(Source.of(path), "", Layout.NONE);
    }
  }

  private static Optional<KnownEntity> entity(String line) {
    List<String> names =
        SEPARATOR.splitAsStream(line).map(String::strip).filter(name -> !name.isEmpty()).toList();
    return names.stream()
        .findFirst()
        .map(name -> new KnownEntity(name, name, names.subList(1, names.size())));
  }
}
