package dev.referent.formats.internal;

import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.document.Source;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a whole corpus into memory. */
public final class Corpora {
  private Corpora() {}

  /**
   * Reads a file, or a folder's JSON Lines, CoNLL-2012 and CoNLL-U files in order of their paths.
   *
   * @throws ReferentException at the first fault, with its file, line and cause
   */
  public static List<LabelledDocument> read(Path fileOrFolder) {
    List<LabelledDocument> documents = new ArrayList<>();
    List<Source> files = Folders.list(fileOrFolder, ReadOptions.CORPUS).whole();
    try (DocumentCursor cursor =
        new DocumentCursor(files, InputStream.nullInputStream(), ReadOptions.CORPUS)) {
      cursor.forEach(
          document -> documents.add(document.labelled()),
          failure -> {
            throw failure;
          });
    }
    return documents;
  }
}
