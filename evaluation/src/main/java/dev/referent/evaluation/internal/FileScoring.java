package dev.referent.evaluation.internal;

import dev.referent.core.ReferentException;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.SourceDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Scores response files against a key, document by document. A faulty document does not stop the
 * rest.
 */
public record FileScoring(
    Scorer scorer, Consumer<String> warnings, Consumer<BadDocumentException> failures) {
  static final String NO_GOLD = "the document has no gold clusters";

  /** A key or a response, under the name that messages give it. */
  public record Side(Path path, DocumentCursor documents) {}

  /**
   * Gives {@code results} the responses' scores for each key document, and returns how many. Closes
   * the sides.
   */
  public int score(Side key, List<Side> responses, Consumer<List<Scores>> results) {
    List<Responses> systems = responses.stream().map(side -> new Responses(side, this)).toList();
    int documents = 0;
    try (DocumentCursor keys = key.documents) {
      for (SourceDocument gold = keys.next(failures); gold != null; gold = keys.next(failures)) {
        if (gold.annotated()) {
          results.accept(score(gold, systems));
          documents++;
        } else {
          failures.accept(new BadDocumentException(gold, NO_GOLD));
        }
      }
      requireAny(documents, key.path);
      systems.forEach(Responses::finish);
    } finally {
      responses.forEach(side -> side.documents.close());
    }
    return documents;
  }

  static void requireAny(int documents, Path key) {
    if (documents == 0) {
      throw new ReferentException(key + ": there is no document to score");
    }
  }

  private List<Scores> score(SourceDocument key, List<Responses> systems) {
    key.warnings().forEach(about(key));
    return systems.stream()
        .map(system -> pair(key, system.take(key.key())).score(scorer, key.location()))
        .toList();
  }

  private CommonUnit pair(SourceDocument key, @Nullable SourceDocument response) {
    if (response != null) {
      response.warnings().forEach(about(response));
      if (response.predicted() == null && !response.annotated()) {
        about(response).accept("the document has no clusters, and counts as empty");
      }
      try {
        return CommonUnit.of(key, response, about(response));
      } catch (BadDocumentException e) {
        failures.accept(e);
      }
    }
    return CommonUnit.inCharacters(key, List.of());
  }

  private Consumer<String> about(SourceDocument document) {
    return warning -> warnings.accept(document.location() + ": " + warning);
  }
}
