package dev.referent.structure.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.engine.Interruption;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.Base64InputStream;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;
import org.apache.james.mime4j.util.MimeUtil;

/** Finds where a mail's header fields and texts stand, which Mime4j does not say. */
final class MailParts {
  /** Each level is a stream that reads from the one around it. */
  private static final int DEEPEST_NESTING = 50;

  private static final Pattern CHARSET =
      Pattern.compile("(?i);\\s*+charset\\s*+=\\s*+\"?[^\\s;\"]*+\"?");

  /**
   * A text that is no attachment.
   *
   * @param fields by their names in lower case
   */
  record Part(Map<String, Span> fields, Span body, BodyDescriptor kind) {
    boolean isHtml() {
      return kind.getMimeType().equals("text/html");
    }
  }

  private final String text;
  private final List<Map<String, Span>> headers = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final Set<String> boundaries = new HashSet<>();
  private int reached;
  private int depth;

  /** Throws {@link ReferentException} for a text that is no mail. */
  MailParts(String text) {
    this.text = text;
    reached = CodePoints.skipSpaces(text, 0, text.length());
    boolean blank = reached == text.length();
    MimeTokenStream stream = new MimeTokenStream(MimeConfig.PERMISSIVE);
    stream.setRecursionMode(RecursionMode.M_NO_RECURSE);
    stream.parse(new ByteArrayInputStream(text.substring(reached).getBytes(UTF_8)));
    try {
      for (EntityState state = stream.getState();
          state != EntityState.T_END_OF_STREAM;
          state = stream.next()) {
        Interruption.check();
        read(state, stream);
      }
    } catch (IOException | MimeException e) {
      throw new ReferentException("the mail cannot be read: " + e.getMessage(), e);
    }
    if (!blank && header().isEmpty()) {
      throw new ReferentException(
          "the mail has no header, which starts with a line such as From: ...");
    }
  }

  Map<String, Span> header() {
    return headers.isEmpty() ? Map.of() : headers.get(0);
  }

  List<Part> parts() {
    return parts;
  }

  private void read(EntityState state, MimeTokenStream stream) throws IOException {
    switch (state) {
      case T_START_HEADER -> headers.add(new HashMap<>());
      case T_FIELD -> {
        Field field = stream.getField();
        headers
            .get(headers.size() - 1)
            .putIfAbsent(
                field.getName().toLowerCase(Locale.ROOT), locate(field.getRaw().toByteArray()));
      }
      case T_START_MULTIPART -> {
        boundaries.add("--" + stream.getBodyDescriptor().getBoundary());
        if (++depth > DEEPEST_NESTING) {
          throw new ReferentException(
              "the mail's parts are nested over " + DEEPEST_NESTING + " deep");
        }
      }
      case T_END_MULTIPART -> depth--;
      case T_PREAMBLE, T_EPILOGUE -> locate(stream.getInputStream().readAllBytes());
      case T_BODY -> {
        Map<String, Span> fields = headers.get(headers.size() - 1);
        Part part =
            new Part(
                fields, locate(stream.getInputStream().readAllBytes()), stream.getBodyDescriptor());
        Span disposition = fields.get("content-disposition");
        if ((part.isHtml() || part.kind.getMimeType().equals("text/plain"))
            && (disposition == null || !at(disposition).matches("(?is)[^:]*+:\\s*+attachment.*"))) {
          parts.add(part);
        }
      }
      default -> {}
    }
  }

  private Span locate(byte[] raw) {
    String piece = new String(raw, UTF_8);
    int start = text.indexOf(piece, reached);
    if (start < 0) {
      throw new ReferentException("the mail holds half of a surrogate pair, which is no character");
    }
    reached = start + piece.length();
    return new Span(start, reached);
  }

  /** The same mail with its texts in 8bit UTF-8, where they were in base64 or quoted-printable. */
  String decoded() {
    NavigableMap<Span, String> changes = new TreeMap<>();
    for (Part part : parts) {
      String encoding = part.kind.getTransferEncoding();
      Span encodingField = part.fields.get("content-transfer-encoding");
      Span typeField = part.fields.get("content-type");
      if (encodingField != null
          && (MimeUtil.isBase64Encoding(encoding) || MimeUtil.isQuotedPrintableEncoded(encoding))) {
        changes.put(part.body, decode(part));
        changes.put(encodingField, "Content-Transfer-Encoding: 8bit");
        if (typeField != null) {
          changes.put(
              typeField,
              CHARSET.matcher(at(typeField)).replaceAll("").replaceFirst(";\\s*+$", "")
                  + "; charset=utf-8");
        }
      }
    }
    StringBuilder mail = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Span, String> change : changes.entrySet()) {
      mail.append(text, copied, change.getKey().start()).append(change.getValue());
      copied = change.getKey().end();
    }
    return mail.append(text, copied, text.length()).toString();
  }

  private String decode(Part part) {
    InputStream raw = new ByteArrayInputStream(at(part.body).getBytes(UTF_8));
    String label = part.kind.getCharset().toLowerCase(Locale.ROOT);
    // Mailers give these names to the charsets that extend them.
    String charset =
        Map.of(
                "us-ascii",
                "utf-8",
                "gb2312",
                "gb18030",
                "gbk",
                "gb18030",
                "iso-8859-1",
                "windows-1252")
            .getOrDefault(label, label);
    String body;
    try (InputStream bytes =
        MimeUtil.isBase64Encoding(part.kind.getTransferEncoding())
            ? new Base64InputStream(raw)
            : new QuotedPrintableInputStream(raw)) {
      body =
          Charset.forName(charset)
              .newDecoder()
              .decode(ByteBuffer.wrap(bytes.readAllBytes()))
              .toString();
    } catch (IOException | IllegalArgumentException e) {
      throw new ReferentException("a text of the mail cannot be decoded by its stated charset", e);
    }
    if (body.lines()
        .map(String::strip)
        .anyMatch(
            line ->
                boundaries.contains(line) || boundaries.contains(line.replaceFirst("--$", "")))) {
      throw new ReferentException("an encoded text of the mail holds the boundary of its parts");
    }
    return body;
  }

  private String at(Span span) {
    return text.substring(span.start(), span.end());
  }
}
