package dev.referent.formats.internal.conll;

import dev.referent.core.Document;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.RepeatedSpans;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.Speakers;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.Tokens;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads CoNLL-2012. */
public final class ConllReader implements DocumentReader {
  private static final Pattern END = Pattern.compile("\\s*#\\s*end\\s+document\\b.*");

  private final Source source;
  private final Lines lines;
  private int count;

  public ConllReader(Source source, Lines lines) {
    this.source = source;
    this.lines = lines;
  }

  public static boolean begins(Line line) {
    return line.text().contains("begin") && ConllHeader.BEGIN.matcher(line.text()).matches();
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    Line header = lines.peekContent();
    while (header != null && isComment(header) && !begins(header) && header.fault() == null) {
      lines.next();
      header = lines.peekContent();
    }
    if (header == null) {
      return null;
    }
    lines.next();
    count++;
    List<Line> body = linesOfDocument();
    String key = begins(header) ? ConllHeader.key(header.text()) : "";
    key = key.isEmpty() ? source.defaultKey(count) : key;
    try {
      return parse(key, header, body);
    } catch (SyntaxException e) {
      throw e.in(source, key, Layout.NONE);
    }
  }

  private List<Line> linesOfDocument() throws IOException {
    List<Line> body = new ArrayList<>();
    long characters = 0;
    for (Line line = lines.peek(); line != null && !begins(line); line = lines.peek()) {
      characters += line.columnLength(ConllRow.WORD);
      if (lines.isOverLimit(characters)) {
        body = new ArrayList<>(List.of(new Line(line.number(), "", lines.overLimit())));
      } else {
        body.add(line);
      }
      lines.next();
      if (ends(line)) {
        break;
      }
    }
    return body;
  }

  private SourceDocument parse(String key, Line header, List<Line> body) {
    header.requireDecoded();
    if (!begins(header)) {
      throw header.problem(
          "expected '#begin document', but found " + Printable.quote(header.text()));
    }
    body.forEach(Line::requireDecoded);
    if (body.isEmpty() || !ends(body.get(body.size() - 1))) {
      throw header.problem("this document has no '#end document'; is the file cut off?");
    }
    List<List<ConllRow>> sentences = new ArrayList<>();
    Map<Integer, String> comments = new HashMap<>();
    ConllBrackets brackets = new ConllBrackets();
    List<ConllRow> sentence = new ArrayList<>();
    int token = 0;
    for (Line line : body) {
      if (line.text().isBlank() || ends(line)) {
        if (!sentence.isEmpty()) {
          sentences.add(sentence);
          sentence = new ArrayList<>();
        }
      } else if (isComment(line)) {
        comments.merge(token, line.text() + "\n", String::concat);
      } else {
        ConllRow row = ConllRow.parse(line);
        brackets.read(row.cell(), token++, line);
        sentence.add(row);
      }
    }
    Document document =
        Speakers.attach(
            Document.ofTokens(
                sentences.stream()
                    .map(rows -> rows.stream().map(ConllRow::word).toList())
                    .toList()),
            sentences.stream().flatMap(List::stream).map(ConllRow::speaker).toList());
    List<String> warnings = new ArrayList<>();
    List<LabelledEntity> entities =
        RepeatedSpans.remove(brackets.entities(new Tokens(document)), document.text(), warnings);
    return new SourceDocument(
        source.at(header.number()),
        new LabelledDocument(key, document, entities, List.of()),
        true,
        null,
        null,
        new ConllLayout(header.text(), sentences, comments),
        warnings);
  }

  private static boolean ends(Line line) {
    return line.text().contains("end") && END.matcher(line.text()).matches();
  }

  /** A token's line starts with the document's name, and that may start with "#" too. */
  private static boolean isComment(Line line) {
    return line.text().startsWith("#") && !line.text().strip().contains("\t");
  }
}
