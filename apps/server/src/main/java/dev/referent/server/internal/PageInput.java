package dev.referent.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.referent.formats.internal.DocumentCursor;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.BadDocumentException;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.jsonl.JsonDocuments;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads what a visitor pasted or opened, as the command would read a file of that name. */
final class PageInput {
  private static final Pattern JSON_START = Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+\"");

  private PageInput() {}

  /** The name is empty for pasted text, and is never taken for a path. */
  static List<SourceDocument> documents(String name, String text) {
    Source source = name.isBlank() ? Source.STANDARD_INPUT : new Source(null, name, false);
    Format format =
        Format.ofFileName(name)
            .orElse(JSON_START.matcher(text).lookingAt() ? Format.JSONL : Format.TEXT);
    if (format == Format.BRAT || format == Format.ACE) {
      throw new IllegalArgumentException(
          "this file holds labels whose text is in another file; open the text itself");
    }
    List<SourceDocument> documents =
        format == Format.JSONL ? json(source, text) : read(source, format, text);
    if (documents.isEmpty()) {
      throw new IllegalArgumentException("there is no document in it");
    }
    return documents;
  }

  /** One JSON value, however it is indented, or else JSON Lines. */
  private static List<SourceDocument> json(Source source, String text) {
    JsonNode value;
    try {
      value = JsonDocuments.parse(text, source.name());
    } catch (BadDocumentException notOneValue) {
      if (!text.strip().lines().findFirst().orElse("").strip().endsWith("}")) {
        throw notOneValue;
      }
      return read(source, Format.JSONL, text);
    }
    List<JsonNode> documents =
        value.path(0).has("role")
            ? List.of(JsonNodeFactory.instance.objectNode().<JsonNode>set("messages", value))
            : value.isArray() ? value.valueStream().toList() : List.of(value);
    return IntStream.range(0, documents.size())
        .mapToObj(i -> JsonDocuments.read(documents.get(i), source.name(), i + 1))
        .toList();
  }

  private static List<SourceDocument> read(Source source, Format format, String text) {
    List<SourceDocument> documents = new ArrayList<>();
    try (DocumentCursor cursor =
        new DocumentCursor(
            List.of(source),
            new ByteArrayInputStream(text.getBytes(UTF_8)),
            new ReadOptions(format, UTF_8, List.of(), Integer.MAX_VALUE, false))) {
      cursor.forEach(
          documents::add,
          failure -> {
            throw failure;
          });
    }
    return documents;
  }
}
