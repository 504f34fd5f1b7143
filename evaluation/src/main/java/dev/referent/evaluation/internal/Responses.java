package dev.referent.evaluation.internal;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One system's documents, found by key. It reads only as far as it must, so files in the key's
 * order are scored in constant memory.
 */
final class Responses {
  private static final int KEYS_NAMED = 3;
  private static final String FIRST_PART = "_0";

  private final Path path;
  private final FileScoring scoring;
  private final DocumentCursor cursor;
  private final Map<String, Deque<SourceDocument>> readAhead = new LinkedHashMap<>();
  private final Strays missing = new Strays();
  private boolean anyRead;
  private boolean anyFailed;

  private static final class Strays {
    final List<String> firstKeys = new ArrayList<>();
    int count;

    void add(String key) {
      if (count++ < KEYS_NAMED) {
        firstKeys.add(Printable.quote(key));
      }
    }
  }

  Responses(FileScoring.Side side, FileScoring scoring) {
    path = side.path();
    cursor = side.documents();
    this.scoring = scoring;
  }

  /** Documents that share a key are given out in their order. */
  @Nullable SourceDocument take(String key) {
    while (!readAhead.containsKey(key)) {
      SourceDocument document = cursor.next(this::fail);
      if (document == null) {
        // Writing CoNLL-2012 gives a document a part, which its key then includes.
        return takeReadAhead(
            key,
            key.endsWith(FIRST_PART)
                ? key.substring(0, key.length() - FIRST_PART.length())
                : key + FIRST_PART);
      }
      anyRead = true;
      readAhead.computeIfAbsent(document.key(), unused -> new ArrayDeque<>()).add(document);
    }
    return takeReadAhead(key, key);
  }

  /** Warns of the documents that are on one side only. */
  void finish() {
    if (anyFailed && !anyRead) {
      throw new ReferentException(
          path + ": no document could be read, so there is nothing to score");
    }
    Strays extra = new Strays();
    readAhead
        .values()
        .forEach(documents -> documents.forEach(document -> extra.add(document.key())));
    cursor.forEach(document -> extra.add(document.key()), this::fail);
    warn(missing, "of the key missing, and counted as empty");
    warn(extra, "not in the key, and ignored");
  }

  private @Nullable SourceDocument takeReadAhead(String key, String listedAs) {
    Deque<SourceDocument> documents = readAhead.get(listedAs);
    if (documents == null) {
      missing.add(key);
      return null;
    }
    if (documents.size() == 1) {
      readAhead.remove(listedAs);
    }
    return documents.remove();
  }

  private void fail(BadDocumentException failure) {
    anyFailed = true;
    scoring.failures().accept(failure);
  }

  private void warn(Strays strays, String fate) {
    if (strays.count > 0) {
      scoring
          .warnings()
          .accept(
              path
                  + ": "
                  + Printable.count(strays.count, "document")
                  + " "
                  + fate
                  + ": "
                  + String.join(", ", strays.firstKeys)
                  + (strays.count > KEYS_NAMED ? ", ..." : ""));
    }
  }
}
