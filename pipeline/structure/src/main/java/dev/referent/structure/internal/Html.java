package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;

/** Shows the text that a browser would, and hides the rest of a page. */
final class Html implements NodeFilter {
  private static final Set<String> NOT_PROSE =
      Set.of(
          "script",
          "style",
          "pre",
          "listing",
          "xmp",
          "plaintext",
          "textarea",
          "select",
          "template",
          "noscript",
          "noframes",
          "noembed",
          "iframe",
          "svg",
          "math",
          "rt",
          "rp");
  private static final Set<String> CODE = Set.of("code", "kbd", "samp", "tt", "var");

  /** The elements that a browser sets apart from the text around them. */
  private static final Set<String> BLOCKS =
      Set.of(
          "address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section summary table td th title tr ul"
              .split(" ", -1));

  private static final Pattern HEADING = Pattern.compile("h[1-6]");
  private static final Pattern TAG = Pattern.compile("<[A-Za-z/!?][^<>]*+>");

  private final Findings found;
  private final int shift;
  private final CharacterReferences references;
  private final BitSet shown = new BitSet();
  private boolean newBlock = true;
  private int openCode;

  private Html(Findings found, int shift) {
    this.found = found;
    this.shift = shift;
    references = new CharacterReferences(found, false);
  }

  static void read(Findings found, Span page) {
    Html html = new Html(found, page.start());
    Parser.htmlParser()
        .setTrackPosition(true)
        .parseInput(found.text().substring(page.start(), page.end()), "")
        .filter(html);
    found.hideAllBut(page, html.shown);
    found.escape(page, CharacterReferences::forHtml);
  }

  static boolean isBlock(String element) {
    return BLOCKS.contains(element);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    Interruption.check();
    if (node instanceof TextNode text && isWritten(text.sourceRange())) {
      readText(text);
    } else if (node instanceof Element element) {
      String name = element.normalName();
      newBlock |= isBlock(name);
      if (NOT_PROSE.contains(name)) {
        return FilterResult.SKIP_ENTIRELY;
      }
      if (name.equals("br") && isWritten(element.sourceRange())) {
        showAs(element.sourceRange(), "\n");
      } else if (CODE.contains(name)) {
        openCode++;
        readCode(element);
      } else if (HEADING.matcher(name).matches()) {
        readHeading(element);
      }
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    newBlock |= isBlock(node.normalName());
    openCode -= CODE.contains(node.normalName()) ? 1 : 0;
    return FilterResult.CONTINUE;
  }

  private void readText(TextNode node) {
    Span span = show(node.sourceRange());
    references.read(span);
    for (int i = span.start(); i < span.end(); i++) {
      if (" \t\n\f\r".indexOf(found.text().charAt(i)) >= 0) {
        found.omissions().soften(i, i + 1);
      }
    }
    // The parser joins the text on both sides of a tag that it drops.
    TAG.matcher(found.text())
        .region(span.start(), span.end())
        .results()
        .forEach(tag -> found.hide(tag.start(), tag.end()));
    if (openCode > 0) {
      found.addVerbatim(span.start(), span.end());
    }
  }

  private void readHeading(Element heading) {
    if (isWritten(heading.sourceRange()) && isWritten(heading.endSourceRange())) {
      found.addHeading(
          new Span(
              shift + heading.sourceRange().startPos(), shift + heading.endSourceRange().endPos()),
          Integer.parseInt(heading.normalName().substring(1)));
    }
  }

  /** Engines know code by Markdown's backticks. */
  private void readCode(Element element) {
    if (element.childNodeSize() == 1
        && element.childNode(0) instanceof TextNode text
        && !text.isBlank()
        && isWritten(text.sourceRange())
        && isWritten(element.sourceRange())
        && isWritten(element.endSourceRange())) {
      showAs(element.sourceRange(), "`");
      showAs(element.endSourceRange(), "`");
      String name = text.getWholeText();
      String tag = element.normalName() + ">";
      found.addCode(
          shift + text.sourceRange().startPos(),
          shift + text.sourceRange().endPos(),
          name,
          "<" + tag + CharacterReferences.forHtml(name) + "</" + tag);
    }
  }

  private void showAs(Range tag, String mark) {
    Span span = show(tag);
    found.showAs(span.start(), span.end(), mark);
  }

  private Span show(Range range) {
    shown.set(range.startPos(), range.endPos());
    if (newBlock) {
      found.omissions().separate(shift + range.startPos());
      newBlock = false;
    }
    return new Span(shift + range.startPos(), shift + range.endPos());
  }

  private static boolean isWritten(Range range) {
    return range.isTracked() && range.startPos() < range.endPos();
  }
}
