package dev.referent.cli.internal.score;

import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.ReferentException;
import dev.referent.evaluation.internal.Scores;
import dev.referent.evaluation.internal.TreeHeads;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.SourceDocument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Scores response files against a key, document by document. */
record FileScoring(Terminal terminal, ReadOptions reading, ScoreOptions options) {

  static final String NO_GOLD = "the document has no gold clusters";

  /** Gives {@code results} the responses' scores for each key document, and returns how many. */
  int score(Path key, List<Path> responsePaths, Consumer<List<Scores>> results) {
    List<Responses> systems = new ArrayList<>();
    int documents = 0;
    try (DocumentCursor keys =
        new DocumentCursor(Inputs.require(key, reading, terminal), terminal.in(), reading)) {
      responsePaths.forEach(path -> systems.add(new Responses(path, reading, terminal)));
      for (SourceDocument gold = keys.next(terminal::fail);
          gold != null;
          gold = keys.next(terminal::fail)) {
        if (gold.annotated()) {
          results.accept(score(gold, systems));
          documents++;
        } else {
          terminal.fail(new BadDocumentException(gold, NO_GOLD));
        }
      }
      requireAny(documents, key);
      systems.forEach(Responses::finish);
    } finally {
      systems.forEach(Responses::close);
    }
    return documents;
  }

  static void requireAny(int documents, Path key) {
    if (documents == 0) {
      throw new ReferentException(key + ": there is no document to score");
    }
  }

  private List<Scores> score(SourceDocument key, List<Responses> systems) {
    terminal.warn(key, key.warnings());
    return systems.stream()
        .map(system -> pair(key, system.take(key.key())))
        .map(pair -> options.score(key, pair.key(), pair.response(), pair.heads()))
        .toList();
  }

  private CommonUnit pair(SourceDocument key, @Nullable SourceDocument response) {
    if (response != null) {
      List<String> warnings = new ArrayList<>(response.warnings());
      if (response.predicted() == null && !response.annotated()) {
        warnings.add("the document has no clusters, and counts as empty");
      }
      try {
        return CommonUnit.of(key, response, warnings::add);
      } catch (BadDocumentException e) {
        terminal.fail(e);
      } finally {
        terminal.warn(response, warnings);
      }
    }
    return new CommonUnit(
        key.labelled().entities(), List.of(), TreeHeads.inCharacters(key.labelled()));
  }
}
