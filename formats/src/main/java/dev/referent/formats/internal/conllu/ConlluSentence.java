package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sentence's lines. */
record ConlluSentence(List<Comment> comments, List<ConlluRow> rows) {

  static ConlluSentence parse(List<Line> lines) {
    List<Comment> comments = new ArrayList<>();
    List<ConlluRow> rows = new ArrayList<>();
    int words = 0;
    for (Line line : lines) {
      line.requireDecoded();
      if (Comment.is(line)) {
        comments.add(Comment.parse(line.text()));
        continue;
      }
      ConlluRow row = ConlluRow.parse(line);
      if (row.isWord() && Integer.parseInt(row.id()) != ++words) {
        throw line.problem(
            "expected word "
                + words
                + " but found "
                + row.id()
                + "; words count from 1, and a blank line ends each sentence");
      }
      rows.add(row);
    }
    return new ConlluSentence(comments, rows);
  }

  List<ConlluRow> words() {
    return rows.stream().filter(ConlluRow::isWord).toList();
  }

  Optional<String> comment(String name) {
    return comments.stream().filter(c -> c.name().equals(name)).map(Comment::value).findFirst();
  }
}
