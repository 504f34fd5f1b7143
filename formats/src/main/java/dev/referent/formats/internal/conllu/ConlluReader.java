package dev.referent.formats.internal.conllu;

import dev.referent.core.Document;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.RepeatedSpans;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.Tokens;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads CoNLL-U, with or without CorefUD's entities. */
public final class ConlluReader implements DocumentReader {
  private final Source source;
  private final Lines lines;
  private List<Line> nextSentence = List.of();
  private String entityFields = "";
  private int count;
  private boolean overLimit;

  public ConlluReader(Source source, Lines lines) {
    this.source = source;
    this.lines = lines;
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    List<List<Line>> sentences = sentencesOfDocument();
    if (sentences.isEmpty()) {
      return null;
    }
    count++;
    String key =
        comments(sentences.get(0))
            .filter(comment -> comment.name().equals("newdoc id") && !comment.value().isEmpty())
            .map(Comment::value)
            .findFirst()
            .orElse(source.defaultKey(count));
    // Taken before parsing, since later documents rely on it even if this one is faulty.
    sentences.stream()
        .flatMap(ConlluReader::comments)
        .filter(comment -> comment.name().equals(Comment.ENTITY_FIELDS))
        .findFirst()
        .ifPresent(comment -> entityFields = comment.value());
    try {
      if (overLimit) {
        throw sentences.get(0).get(0).problem(lines.overLimit());
      }
      return parse(
          key, sentences.get(0).get(0), sentences.stream().map(ConlluSentence::parse).toList());
    } catch (SyntaxException e) {
      throw e.in(source, key, Layout.NONE);
    }
  }

  private List<List<Line>> sentencesOfDocument() throws IOException {
    List<List<Line>> sentences = new ArrayList<>();
    overLimit = false;
    long characters = 0;
    List<Line> sentence = nextSentence.isEmpty() ? readSentence() : nextSentence;
    while (!sentence.isEmpty()
        && (sentences.isEmpty() || comments(sentence).noneMatch(Comment::startsDocument))) {
      characters += sentence.stream().mapToLong(ConlluReader::length).sum();
      overLimit = lines.isOverLimit(characters);
      if (sentences.isEmpty() || !overLimit) {
        sentences.add(sentence);
      }
      sentence = readSentence();
    }
    nextSentence = sentence;
    return sentences;
  }

  /** Comments belong to the words after them, even across a blank line. */
  private List<Line> readSentence() throws IOException {
    List<Line> sentence = new ArrayList<>();
    long characters = 0;
    boolean hasRows = false;
    boolean startsDocument = false;
    for (Line line = lines.peekContent();
        line != null;
        line = hasRows ? lines.peek() : lines.peekContent()) {
      boolean comment = Comment.is(line);
      boolean newDocument = comment && Comment.parse(line.text()).startsDocument();
      if ((line.text().isBlank() && line.fault() == null)
          || (newDocument && (hasRows || startsDocument))) {
        break;
      }
      if (!lines.isOverLimit(characters)) {
        sentence.add(line);
      }
      characters += length(line);
      lines.next();
      hasRows |= !comment;
      startsDocument |= newDocument;
    }
    return sentence;
  }

  private SourceDocument parse(String key, Line first, List<ConlluSentence> sentences) {
    List<ConlluRow> rows =
        sentences.stream().flatMap(sentence -> sentence.rows().stream()).toList();
    for (ConlluRow row : rows) {
      if (row.isRange() && !row.brackets().isEmpty()) {
        throw row.line().problem("Entity= belongs on the words of the multiword token " + row.id());
      }
    }
    Document document = SurfaceText.of(sentences);
    List<TreeWord> tree = Trees.read(sentences);
    List<ConlluRow> nodes = rows.stream().filter(row -> !row.isRange()).toList();
    List<NodeMention> mentions = EntityBrackets.read(nodes, entityFields);
    List<String> warnings = new ArrayList<>();
    List<LabelledEntity> entities =
        new ConlluEntities(nodes, tree, new Tokens(document)).group(mentions, warnings);
    return new SourceDocument(
        source.at(first.number()),
        new LabelledDocument(
            key, document, RepeatedSpans.remove(entities, document.text(), warnings), tree),
        !entityFields.isEmpty(),
        null,
        null,
        new ConlluLayout(
            sentences,
            rows.stream().filter(ConlluRow::isWord).toList(),
            entityFields,
            mentions.stream().map(NodeMention::nodes).distinct().count() < mentions.size()),
        warnings);
  }

  private static int length(Line line) {
    return Comment.is(line) ? 1 : line.columnLength(1);
  }

  private static Stream<Comment> comments(List<Line> sentence) {
    return sentence.stream().filter(Comment::is).map(line -> Comment.parse(line.text()));
  }
}
