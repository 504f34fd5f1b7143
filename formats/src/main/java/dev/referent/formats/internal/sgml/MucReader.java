package dev.referent.formats.internal.sgml;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.DocumentReader;
import dev.referent.formats.internal.document.Extras;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.LinkedIds;
import dev.referent.formats.internal.document.Nesting;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads MUC's inline coreference markup, which is SGML and need not be XML. */
public final class MucReader implements DocumentReader {
  private static final Pattern BEGIN = Pattern.compile("(?i)<DOC[\\s>]");
  private static final Pattern END = Pattern.compile("(?i)</DOC\\s*+>");
  private static final Pattern KEY = Pattern.compile("(?i)<DOC(?:NO|ID)>\\s*+([^<]*+)<");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("(?<!\\w)(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|(\\S++))");

  private record Opening(Map<String, String> attributes, int start, Line line) {}

  private final Source source;
  private final Lines lines;
  private @Nullable Line rest;
  private int count;

  public MucReader(Source source, Lines lines) {
    this.source = source;
    this.lines = lines;
  }

  public static boolean begins(Line line) {
    return BEGIN.matcher(line.text() + " ").find();
  }

  @Override
  public @Nullable SourceDocument next() throws IOException {
    Line first = rest != null && begins(rest) ? rest : null;
    rest = null;
    while (first == null || !begins(first)) {
      first = lines.next();
      if (first == null) {
        return null;
      }
      if (count == 0 && lines.peek() == null && !begins(first)) {
        first.requireDecoded();
        throw first.problem("expected MUC's SGML, but found no <DOC>");
      }
    }
    String key = source.defaultKey(++count);
    try {
      String marked = untilEnd(first);
      Matcher named = KEY.matcher(marked);
      key = named.find() && !named.group(1).isBlank() ? named.group(1).strip() : key;
      return parse(key, marked, first.number());
    } catch (SyntaxException e) {
      throw e.in(source, key, Layout.NONE);
    }
  }

  private String untilEnd(Line first) throws IOException {
    StringBuilder marked = new StringBuilder();
    Line line = first;
    while (true) {
      line.requireDecoded();
      Matcher end = END.matcher(line.text());
      if (end.find()) {
        rest = new Line(line.number(), line.text().substring(end.end()), null);
        return marked.append(line.text(), 0, end.start()).toString();
      }
      marked.append(line.text()).append('\n');
      if (marked.length() > lines.longestMarkedUp()) {
        throw first.problem(lines.overLimit());
      }
      Line following = lines.peek();
      if (following == null || (begins(following) && !END.matcher(following.text()).find())) {
        throw first.problem("this document has no </DOC>; is the file cut off?");
      }
      lines.next();
      line = following;
    }
  }

  private SourceDocument parse(String key, String marked, int firstLine) {
    StringBuilder text = new StringBuilder();
    Deque<Opening> open = new ArrayDeque<>();
    LinkedIds ids = new LinkedIds();
    Set<String> warnings = new LinkedHashSet<>();
    int at = 0;
    int lineNumber = firstLine;
    for (MatchResult tag : SgmlText.TAG.matcher(marked).results().toList()) {
      text.append(SgmlText.decode(marked.substring(at, tag.start())));
      lineNumber +=
          (int) marked.substring(at, tag.end()).chars().filter(letter -> letter == '\n').count();
      at = tag.end();
      Line line = new Line(lineNumber, "", null);
      if (!tag.group(2).equalsIgnoreCase("COREF")) {
        continue;
      }
      if (open.size() > Nesting.DEEPEST) {
        throw line.problem(Nesting.TOO_DEEP);
      } else if (tag.group(1).isEmpty()) {
        open.push(new Opening(attributes(tag.group(3)), text.length(), line));
      } else if (open.isEmpty()) {
        throw line.problem("</COREF> closes a mention that is not open");
      } else {
        close(open.pop(), text, ids, warnings);
      }
    }
    if (!open.isEmpty()) {
      throw open.getFirst().line.problem("a <COREF> is never closed");
    }
    String whole = text.append(SgmlText.decode(marked.substring(at))).toString();
    List<String> all = new ArrayList<>(warnings);
    return new SourceDocument(
        source.at(firstLine),
        new LabelledDocument(key, Document.of(whole), ids.entities(whole, all), List.of()),
        true,
        null,
        null,
        new Extras(List.of("SGML markup")),
        all);
  }

  private static void close(
      Opening opening, StringBuilder text, LinkedIds ids, Set<String> warnings) {
    String id = opening.attributes.get("ID");
    String words = text.substring(opening.start);
    if (id == null || words.isBlank()) {
      throw opening.line.problem("a <COREF> needs an ID and some words");
    }
    int start = text.length() - words.stripLeading().length();
    Span span = new Span(start, start + words.strip().length());
    ids.add(
        id,
        new LabelledMention(
            span, head(opening.attributes.getOrDefault("MIN", ""), words.strip(), start), null),
        null,
        opening.line);
    Optional.ofNullable(opening.attributes.get("REF"))
        .ifPresent(other -> ids.link(id, other, opening.line));
    if (opening.attributes.containsKey("STATUS") || opening.attributes.containsKey("STAT")) {
      warnings.add("optional markup (STATUS=\"OPT\") counts as required");
    }
  }

  /** MIN is a string, which the text may wrap. Of several, the first counts. */
  private static @Nullable Span head(String least, String words, int start) {
    String wanted = SgmlText.decode(least).split("\\|", -1)[0].strip();
    Matcher found =
        Pattern.compile(
                Stream.of(wanted.split("\\s+", -1))
                    .map(Pattern::quote)
                    .collect(Collectors.joining("\\s+", "(?<![A-Za-z])", "")))
            .matcher(words);
    return !wanted.isEmpty() && found.find()
        ? new Span(start + found.start(), start + found.end())
        : null;
  }

  private static Map<String, String> attributes(String tag) {
    Map<String, String> attributes = new HashMap<>();
    ATTRIBUTE
        .matcher(tag)
        .results()
        .forEach(
            each ->
                attributes.put(
                    each.group(1).toUpperCase(Locale.ROOT),
                    Objects.requireNonNullElse(each.group(2), each.group(3))));
    return attributes;
  }
}
