package dev.referent.weights.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import dev.referent.formats.internal.jsonl.Offsets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An excerpt of litbank-quotes, and which of its gold entities a result's entities stand for. */
record QuotedText(String text, Map<Span, Integer> entities, List<Line> lines) {
  private static final Pattern I_OR_YOU =
      Pattern.compile("(?i)I|me|my|mine|myself|you|yours?|yourself|thou|thee|thy|ye");
  private static final Pattern YOU = Pattern.compile("(?i)you|yours?|yourself|thou|thee|thy");

  /** A gold quotation. */
  record Line(Span span, int speaker) {}

  static List<QuotedText> read(Path file) throws IOException {
    List<QuotedText> texts = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      JsonNode fields = JsonDocuments.parse(line, file.toString());
      String text = fields.path("text").asText();
      Offsets offsets = Offsets.of(Document.of(text));
      BiFunction<JsonNode, JsonNode, Span> span =
          (start, end) -> Objects.requireNonNull(offsets.span(start.asInt(), end.asInt()));
      Map<Span, Integer> entities = new TreeMap<>();
      for (int i = 0; i < fields.path("clusters").size(); i++) {
        for (JsonNode mention : fields.path("clusters").path(i)) {
          entities.put(span.apply(mention.path(0), mention.path(1)), i);
        }
      }
      texts.add(
          new QuotedText(
              text,
              entities,
              fields
                  .path("quotes")
                  .valueStream()
                  .map(
                      quote ->
                          new Line(
                              span.apply(quote.path("start"), quote.path("end")),
                              quote.path("speaker").asInt(-1)))
                  .toList()));
    }
    return texts;
  }

  Optional<Line> lineAt(Span found) {
    return lines.stream().filter(line -> areOne(found, line.span)).findFirst();
  }

  /** Whether each has at least half of the other. */
  static boolean areOne(Span found, Span gold) {
    return 2 * (Math.min(found.end(), gold.end()) - Math.max(found.start(), gold.start()))
        >= Math.max(found.length(), gold.length());
  }

  /**
   * The one that has most of the mentions. A quoted I or you has no vote, as it follows from the
   * answer.
   */
  Optional<Integer> entityOf(Stream<Span> mentions) {
    return Weights.commonest(
        mentions
            .filter(
                span ->
                    !(is(I_OR_YOU, span)
                        && lines.stream().anyMatch(line -> line.span.contains(span))))
            .flatMap(span -> Stream.ofNullable(entities.get(span))));
  }

  /** Whom its "you" means, if it has one. */
  Optional<Integer> addresseeOf(Line line) {
    return Weights.commonest(
        entities.entrySet().stream()
            .filter(each -> line.span.contains(each.getKey()) && is(YOU, each.getKey()))
            .map(Map.Entry::getValue));
  }

  private boolean is(Pattern words, Span span) {
    return words.matcher(text).region(span.start(), span.end()).matches();
  }
}
