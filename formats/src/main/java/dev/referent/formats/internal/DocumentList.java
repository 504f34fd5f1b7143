package dev.referent.formats.internal;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.WholeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The documents that --docs selects, by key or by file name, with or without folders and ending.
 */
public final class DocumentList {
  private static final Pattern ENDING =
      Pattern.compile("(?i)\\.(?:apf\\.xml|sgml?|ann|txt|md|text|jsonl|conllu|\\w*conll)$");

  private final Set<String> names;
  private final int longest;
  private final Set<String> unseen = ConcurrentHashMap.newKeySet();

  public DocumentList(Path file) {
    names =
        WholeFile.readList(file)
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .map(line -> bare(line.replace('\\', '/')))
            .collect(Collectors.toSet());
    if (names.isEmpty()) {
      throw new ReferentException(file + ": the list names no document");
    }
    longest = names.stream().mapToInt(String::length).max().orElse(0);
    unseen.addAll(names);
  }

  /** A CoNLL-2012 document is also known without the number of its part. */
  boolean selects(Source source, String key, boolean hasParts) {
    List<String> known = new ArrayList<>();
    for (String path :
        List.of(
            key,
            hasParts ? key.replaceFirst("_\\d+$", "") : key,
            source.toString().replace('\\', '/'))) {
      String name = bare(path);
      int slash = -1;
      do {
        if (name.length() - slash - 1 <= longest) {
          known.add(name.substring(slash + 1));
        }
        slash = name.indexOf('/', slash + 1);
      } while (slash >= 0);
    }
    known.forEach(unseen::remove);
    return known.stream().anyMatch(names::contains);
  }

  /** The same for two lists that select the same documents. */
  @Override
  public String toString() {
    return new TreeSet<>(names).toString();
  }

  /** The names that no document so far has had. */
  public List<String> unseen() {
    return unseen.stream().sorted().toList();
  }

  private static String bare(String name) {
    return ENDING.matcher(name).replaceFirst("");
  }
}
