package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Bracketing;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Tokens;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Writes CorefUD's CoNLL-U. A document read from that format keeps all but its entities. */
public final class ConlluWriter implements DocumentWriter {
  private final PlainSentences plain = new PlainSentences();
  private int nextEntityId = 1;

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    Tokens tokens = new Tokens(annotated.document());
    String key = Printable.line(annotated.source().key());
    List<ConlluSentence> sentences;
    if (annotated.source().layout() instanceof ConlluLayout own) {
      if (annotated.resolution() == null && !own.repeatsSpans()) {
        write(headed(own.sentences(), key, own.entityFields()), out);
        return;
      }
      sentences = own.sentences();
    } else {
      annotated.source().layout().extras().forEach(dropped);
      sentences = plain.layOut(annotated, tokens, dropped);
    }
    if (sentences.isEmpty()) {
      dropped.accept("documents without a word");
      return;
    }
    EntityCells cells =
        new EntityCells(
            sentences,
            Bracketing.onTokens(annotated.entities(), tokens, dropped),
            nextEntityId,
            dropped);
    nextEntityId += annotated.entities().size();
    write(headed(withEntities(sentences, cells, dropped), key, EntityCells.FIELDS), out);
  }

  private static List<ConlluSentence> withEntities(
      List<ConlluSentence> sentences, EntityCells cells, Consumer<String> dropped) {
    List<ConlluSentence> result = new ArrayList<>();
    int token = 0;
    for (ConlluSentence sentence : sentences) {
      List<ConlluRow> rows = new ArrayList<>();
      for (ConlluRow row : sentence.rows()) {
        List<String> misc = new ArrayList<>(row.misc());
        misc.removeIf(item -> item.startsWith("Entity="));
        if (misc.removeIf(item -> item.startsWith("Bridge=") || item.startsWith("SplitAnte="))) {
          dropped.accept("Bridge and SplitAnte, which name the old entities");
        }
        String cell = row.isWord() ? cells.at(token++) : "";
        if (!cell.isEmpty()) {
          // MISC is by custom in alphabetical order.
          misc.add(
              (int) misc.stream().takeWhile(item -> item.compareTo("Entity") < 0).count(),
              "Entity=" + cell);
        }
        rows.add(row.withMisc(misc));
      }
      result.add(new ConlluSentence(sentence.comments(), rows));
    }
    return result;
  }

  /** With "newdoc" and "global.Entity" of its own, so that any documents can share a file. */
  private static List<ConlluSentence> headed(
      List<ConlluSentence> sentences, String key, String entityFields) {
    List<ConlluSentence> result = new ArrayList<>();
    for (ConlluSentence sentence : sentences) {
      List<Comment> comments = new ArrayList<>(sentence.comments());
      comments.removeIf(comment -> comment.name().equals(Comment.ENTITY_FIELDS));
      if (result.isEmpty()) {
        if (comments.stream().noneMatch(Comment::startsDocument)) {
          comments.add(0, Comment.of("newdoc id", key));
        }
        if (!entityFields.isEmpty()) {
          int newdoc =
              (int) comments.stream().takeWhile(comment -> !comment.startsDocument()).count();
          comments.add(newdoc + 1, Comment.of(Comment.ENTITY_FIELDS, entityFields));
        }
      }
      result.add(new ConlluSentence(comments, sentence.rows()));
    }
    return result;
  }

  private static void write(List<ConlluSentence> sentences, Writer out) throws IOException {
    for (ConlluSentence sentence : sentences) {
      for (Comment comment : sentence.comments()) {
        out.write(comment.line() + "\n");
      }
      for (ConlluRow row : sentence.rows()) {
        out.write(String.join("\t", row.fields()) + "\n");
      }
      out.write("\n");
    }
  }

  @Override
  public String state() {
    return nextEntityId + " " + plain.count;
  }

  @Override
  public void restore(String state) {
    nextEntityId = Integer.parseInt(state.substring(0, state.indexOf(' ')));
    plain.count = Integer.parseInt(state.substring(state.indexOf(' ') + 1));
  }
}
