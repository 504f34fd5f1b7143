package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.engine.Interruption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.LinkInfo;
import org.commonmark.parser.beta.LinkResult;
import org.commonmark.parser.beta.Scanner;

/** Finds the code, links and other markup within Markdown's blocks of prose. */
final class MarkdownInlines {
  /** Puts the parser inside a paragraph, where nothing defines a link. */
  private static final String LEAD_IN = ". ";

  /** For each link, the parser passes over every bracket that is still open. */
  private static final long MOST_PASSES_PER_CHARACTER = 200;

  /** Marks that mean nothing where they stand, but could pair up with copies of themselves. */
  private static final Pattern MARK = Pattern.compile("[*`\\[\\]<|\\\\]|(?<!\\w)_|_(?!\\w)");

  private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final Pattern OWN_LABEL = Pattern.compile("(?s)(?:[^\\[\\]\\\\]|\\\\.){0,999}+");
  private static final Pattern ADDRESS = Pattern.compile("(?<!\\w)(?:https?://|www\\.)[!-~]++");

  private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}");
  private static final Pattern TAG_NAME = Pattern.compile("</?(\\w++)");
  private static final Pattern CODE = Pattern.compile("(?s)`++ *+(.*[^` ])");

  private final Findings found;
  private final CharacterReferences references;
  private final LinkTargets targets;
  private final Parser parser =
      Parser.builder()
          .enabledBlockTypes(Set.of())
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxInlineNesting(MarkdownBlocks.DEEPEST_NESTING)
          .linkProcessor((link, scanner, context) -> readReference(link, scanner))
          .build();

  /** From an offset of the paragraph being parsed to one of the text. */
  private int shift;

  private boolean sawCodeOrLink;
  private boolean sawNameOrLink;
  private int links;

  MarkdownInlines(Findings found, LinkTargets targets) {
    this.found = found;
    this.targets = targets;
    references = new CharacterReferences(found, true);
  }

  boolean sawCodeOrLink() {
    return sawCodeOrLink;
  }

  /** Old texts open their quotations with backticks, so only code of one word is a sure sign. */
  boolean sawNameOrLink() {
    return sawNameOrLink || links > 0;
  }

  /** What lies between the lines belongs to the lists and quotations around them. */
  void read(List<Span> lines) {
    StringBuilder paragraph = new StringBuilder();
    int reached = lines.get(0).start();
    int earlierLinks = links;
    for (Span line : lines) {
      String between = found.text().substring(reached, line.start());
      String content = found.text().substring(line.start(), line.end());
      hideMarks(reached, line.start());
      if (content.isBlank() || BLANK_LINE.matcher(between).find()) {
        parse(paragraph, reached);
      }
      if (paragraph.length() > 0) {
        paragraph.append('\n').append(" ".repeat(Math.max(0, between.length() - 1)));
      }
      paragraph.append(content.isBlank() ? "" : content);
      reached = line.end();
    }
    parse(paragraph, reached);
    if (links > earlierLinks) {
      unwrap(lines);
    }
  }

  /** A line without its link's target is short, and would seem to end a sentence. */
  private void unwrap(List<Span> lines) {
    for (int i = 1; i < lines.size(); i++) {
      Span line = lines.get(i);
      if (!Transcript.startsWithLabel(
          found.text().substring(line.start(), line.end()).replace("*", ""))) {
        found.omissions().soften(/* start= */ lines.get(i - 1).end(), /* end= */ line.start());
      }
    }
  }

  /** Empties the paragraph, which ends at that offset of the text. */
  private void parse(StringBuilder paragraph, int end) {
    Interruption.check();
    int start = end - paragraph.length();
    String source = LEAD_IN + paragraph;
    paragraph.setLength(0);
    shift = start - LEAD_IN.length();
    if (count(source, "[") * count(source, "](") > MOST_PASSES_PER_CHARACTER * source.length()) {
      found.addVerbatim(start, end);
      return;
    }
    if (source.indexOf('&') >= 0 || MARK.matcher(source).find()) {
      hideMarks(readChildren(parser.parse(source), start), end);
      MARK.matcher(source)
          .results()
          .forEach(mark -> found.addMarkup(shift + mark.start(), shift + mark.end()));
    }
    ADDRESS
        .matcher(source)
        .results()
        .forEach(address -> found.addVerbatim(shift + address.start(), shift + address.end()));
  }

  /** Whatever no text or code covers is markup. Returns the offset that it has come to. */
  private int readChildren(Node parent, int from) {
    int at = from;
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      sawCodeOrLink |= node instanceof Code || node instanceof Link || node instanceof Image;
      if (node instanceof Link link) {
        targets.addDestination(link.getDestination());
      }
      links += node instanceof Link || node instanceof Image ? 1 : 0;
      if (node instanceof HtmlInline tag) {
        readTag(tag);
      }
      // The text of an autolink is its target.
      boolean verbatim =
          node instanceof Code
              || (node instanceof Link
                  && found.text().charAt(spanOf(node.getSourceSpans()).start()) == '<');
      if ((node instanceof Text || verbatim) && !node.getSourceSpans().isEmpty()) {
        Span span = spanOf(node.getSourceSpans());
        hideMarks(at, span.start());
        at = Math.max(at, span.end());
        if (node instanceof Code) {
          readCode(span);
        } else if (verbatim) {
          found.addVerbatim(span.start(), span.end());
        } else {
          references.read(span);
          ESCAPE
              .matcher(found.text())
              .region(span.start(), span.end())
              .results()
              .forEach(escape -> found.hide(escape.start(), escape.start() + 1));
        }
      } else {
        at = readChildren(node, at);
      }
    }
    return at;
  }

  /** The backticks stay in the prose, since they show that a word is a name. */
  private void readCode(Span span) {
    String written = found.text().substring(span.start(), span.end());
    Matcher code = CODE.matcher(written);
    found.addVerbatim(span.start(), span.end());
    if (code.lookingAt()) {
      sawNameOrLink |= code.group(1).chars().noneMatch(CodePoints::isSpace);
      found.addCode(
          span.start() + code.start(1), span.start() + code.end(1), code.group(1), written);
    }
  }

  private void readTag(HtmlInline tag) {
    Matcher name = TAG_NAME.matcher(tag.getLiteral());
    String element = name.lookingAt() ? name.group(1).toLowerCase(Locale.ROOT) : "";
    if (element.equals("br") || Html.isBlock(element)) {
      found.omissions().separate(spanOf(tag.getSourceSpans()).start());
    }
  }

  /**
   * A label must stay, even where its definition is in another part of the user's file. Words in
   * brackets with no label after them are their own label.
   */
  private LinkResult readReference(LinkInfo link, Scanner scanner) {
    if (link.destination() == null) {
      Span bracket = spanOf(link.openingBracket().getSourceSpans());
      String label = link.label();
      if (label != null && !label.isEmpty()) {
        Span span =
            spanOf(scanner.getSource(link.afterTextBracket(), scanner.position()).getSourceSpans());
        found.hide(bracket.start(), bracket.end());
        found.hide(Math.max(0, span.start() - 1), span.end());
      } else if (label != null
          || targets.hasDefinitions()
          || found.text().startsWith("^", bracket.end())) {
        Matcher words =
            OWN_LABEL.matcher(found.text()).region(bracket.end(), found.text().length());
        found.addVerbatim(bracket.start(), words.lookingAt() ? words.end() : bracket.end());
      }
    }
    return LinkResult.none();
  }

  private Span spanOf(List<SourceSpan> lines) {
    SourceSpan last = lines.get(lines.size() - 1);
    return new Span(
        Math.max(0, shift + lines.get(0).getInputIndex()),
        Math.max(0, shift + last.getInputIndex() + last.getLength()));
  }

  private void hideMarks(int start, int end) {
    int last = end;
    while (last > start && CodePoints.isSpace(found.text().charAt(last - 1))) {
      last--;
    }
    boolean begun = false;
    for (int i = start; i < last; i++) {
      char character = found.text().charAt(i);
      begun |= !CodePoints.isSpace(character);
      if (begun && character != '\n' && character != '\r') {
        found.hide(i, i + 1);
      }
    }
  }

  private static long count(String source, String part) {
    long count = 0;
    for (int at = source.indexOf(part); at >= 0; at = source.indexOf(part, at + 1)) {
      count++;
    }
    return count;
  }
}
