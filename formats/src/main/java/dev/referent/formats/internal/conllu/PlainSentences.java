package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Speakers;
import dev.referent.formats.internal.document.Tokens;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays out a document from another format as CoNLL-U sentences without entities. */
final class PlainSentences {
  private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");
  // Normalising sorts a run of marks in quadratic time, and no script has runs this long.
  private static final Pattern STRETCH = Pattern.compile("(?s).+?(?:\\p{M}{30}|\\z)");
  private static final Line UNREAD = new Line(0, "", null);

  /** Counted across the file, since sentence ids must be unique even where keys are not. */
  int count;

  List<ConlluSentence> layOut(Annotated annotated, Tokens tokens, Consumer<String> dropped) {
    String text = annotated.document().text();
    String key = field(annotated.source().key(), dropped);
    List<String> speakers = Speakers.byToken(annotated.document(), tokens);
    List<ConlluSentence> sentences = new ArrayList<>();
    int first = 0;
    for (List<String> words : annotated.words()) {
      if (words.isEmpty()) {
        continue;
      }
      List<Comment> comments = new ArrayList<>();
      if (first == 0) {
        comments.add(Comment.of("newdoc id", key));
      } else if (BLANK_LINE.matcher(gapBefore(first, tokens, text)).find()) {
        comments.add(Comment.of("newpar", ""));
      }
      comments.add(Comment.of("sent_id", key.replaceAll("[\\s\\p{Z}/]", "_") + "-" + ++count));
      if (!speakers.get(first).isEmpty()) {
        comments.add(Comment.of("speaker", field(speakers.get(first), dropped)));
      }
      if (Set.copyOf(speakers.subList(first, first + words.size())).size() > 1) {
        dropped.accept("changes of speaker inside a sentence");
      }
      List<ConlluRow> rows = new ArrayList<>();
      StringBuilder surface = new StringBuilder();
      for (String word : words) {
        int next = first + rows.size() + 1;
        String gap = next == tokens.size() ? " " : gapBefore(next, tokens, text);
        if (!Set.of("", " ", "\n\n").contains(gap)) {
          dropped.accept("line breaks and runs of spaces");
        }
        String form = field(word, dropped);
        surface.append(form).append(gap.isEmpty() ? "" : " ");
        rows.add(row(rows.size() + 1, form, gap.isEmpty() ? "SpaceAfter=No" : "_"));
      }
      comments.add(Comment.of("text", surface.toString().strip()));
      sentences.add(new ConlluSentence(comments, rows));
      first += words.size();
    }
    return sentences;
  }

  private static String gapBefore(int token, Tokens tokens, String text) {
    return text.substring(tokens.get(token - 1).end(), tokens.get(token).start());
  }

  private static ConlluRow row(int id, String form, String misc) {
    return new ConlluRow(
        UNREAD, List.of(Integer.toString(id), form, "_", "_", "_", "_", "_", "_", "_", misc));
  }

  private static String field(String value, Consumer<String> dropped) {
    String line = Printable.line(value).strip();
    if (!line.equals(value) || line.isEmpty()) {
      dropped.accept("tabs, line breaks and outer blanks in words, keys and speakers");
    }
    String composed =
        STRETCH
            .matcher(line)
            .results()
            .map(part -> Normalizer.normalize(part.group(), Normalizer.Form.NFC))
            .collect(Collectors.joining());
    if (!composed.equals(line)) {
      dropped.accept("decomposed characters (written in NFC)");
    }
    return composed.isEmpty() ? "_" : composed;
  }
}
