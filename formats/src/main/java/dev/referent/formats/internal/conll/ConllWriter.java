package dev.referent.formats.internal.conll;

import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Bracketing;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Speakers;
import dev.referent.formats.internal.document.Tokens;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes CoNLL-2012. A document read from that format keeps all but its last column. */
public final class ConllWriter implements DocumentWriter {
  private static final int COLUMNS_BEFORE_CELL = 11;
  private static final Pattern UNFIT = Pattern.compile("[\\s\\p{Z}\\p{Cc}]");

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    Tokens tokens = new Tokens(annotated.document());
    ConllLayout layout =
        annotated.source().layout() instanceof ConllLayout own
            ? own
            : layOut(annotated, tokens, dropped);
    annotated.typesAndHeads().forEach(dropped);
    Bracketing brackets =
        new Bracketing(Bracketing.onTokens(annotated.entities(), tokens, dropped), false, dropped);
    out.write(layout.header() + "\n");
    int token = 0;
    for (List<ConllRow> sentence : layout.sentences()) {
      for (ConllRow row : sentence) {
        out.write(layout.comments().getOrDefault(token, ""));
        out.write(String.join("\t", row.columns()) + "\t" + cell(brackets, token++) + "\n");
      }
      out.write("\n");
    }
    out.write(layout.comments().getOrDefault(token, "") + "#end document\n");
  }

  private static String cell(Bracketing brackets, int token) {
    StringJoiner cell = new StringJoiner("|").setEmptyValue("-");
    brackets
        .startingAt(token)
        .forEach(m -> cell.add("(" + m.entity() + (m.isOneToken() ? ")" : "")));
    brackets.endingAt(token).forEach(m -> cell.add(m.entity() + ")"));
    return cell.toString();
  }

  private static ConllLayout layOut(Annotated annotated, Tokens tokens, Consumer<String> dropped) {
    annotated.source().layout().extras().forEach(dropped);
    if (annotated.source().document().sentences().isEmpty()) {
      dropped.accept("the text's spacing");
    }
    String key = annotated.source().key();
    if (!Printable.line(key).equals(key)) {
      dropped.accept("control characters in document keys");
    }
    ConllHeader header = ConllHeader.of(Printable.line(key));
    // A first column that starts with "#" would make the line a comment to other readers.
    String name =
        UNFIT
            .matcher(header.name().isEmpty() ? "_" : header.name())
            .replaceAll("_")
            .replace('#', '_');
    List<String> speakers = Speakers.byToken(annotated.document(), tokens);
    List<List<ConllRow>> sentences = new ArrayList<>();
    int token = 0;
    for (List<String> words : annotated.words()) {
      List<ConllRow> rows = new ArrayList<>();
      for (String word : words) {
        String speaker = speakers.get(token++);
        List<String> columns =
            new ArrayList<>(
                List.of(name, Integer.toString(header.part()), Integer.toString(rows.size())));
        columns.add(column(word, dropped));
        columns.addAll(Collections.nCopies(COLUMNS_BEFORE_CELL - columns.size() - 1, "-"));
        columns.add("*");
        columns.set(ConllRow.SPEAKER, speaker.isEmpty() ? "-" : column(speaker, dropped));
        rows.add(new ConllRow(columns, ""));
      }
      if (!rows.isEmpty()) {
        sentences.add(rows);
      }
    }
    return new ConllLayout(header.line(), sentences, Map.of());
  }

  private static String column(String value, Consumer<String> dropped) {
    String column = value.isEmpty() ? "_" : UNFIT.matcher(value).replaceAll("_");
    if (!column.equals(value)) {
      dropped.accept("blanks in words and speakers (written as _)");
    }
    return column;
  }
}
