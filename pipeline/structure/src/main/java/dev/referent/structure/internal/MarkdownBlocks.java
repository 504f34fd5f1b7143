package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Reads Markdown's blocks, and hands those that hold prose to {@link MarkdownInlines}. */
final class MarkdownBlocks {
  /** Anything deeper is read as text, so the tree can be walked by recursion. */
  static final int DEEPEST_NESTING = 100;

  // Inline content is left for later, since only then can the work be bounded and interrupted.
  private static final Parser PARSER =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .maxOpenBlockParsers(DEEPEST_NESTING)
          .inlineParserFactory(context -> (lines, block) -> Interruption.check())
          .build();

  private static final Pattern HEADING_MARKS =
      Pattern.compile("^\\h*+#++\\h*+|(?<=\\h)#++\\h*+$|(?<=\\h)\\{#[\\w-]++}\\h*+$");

  private final Findings found;
  private final LinkTargets targets = new LinkTargets();
  private final List<List<Span>> prose = new ArrayList<>();
  private final List<List<Span>> indented = new ArrayList<>();
  private int paragraphs;
  private boolean marked;
  private boolean sawExtension;

  /**
   * The lines of the blocks that hold no others. Any mark outside them is a list's or quotation's.
   */
  private final BitSet inLeaves = new BitSet();

  /** Where the part of the text that is being parsed starts. */
  private int shift;

  private MarkdownBlocks(Findings found) {
    this.found = found;
  }

  /** Hides nothing in a text that is neither said nor seen to be Markdown. */
  static void read(Findings found) {
    MarkdownBlocks blocks = new MarkdownBlocks(found);
    blocks.readParts();
    MarkdownInlines inlines = new MarkdownInlines(found, blocks.targets);
    blocks.prose.forEach(inlines::read);
    Indentation indentation =
        new Indentation(
            found.text(),
            blocks.indented,
            blocks.paragraphs,
            blocks.marked || inlines.sawCodeOrLink());
    for (List<Span> lines : blocks.indented) {
      if (indentation.isProse(lines)) {
        inlines.read(lines);
      } else {
        blocks.addVerbatim(lines);
      }
    }
    VerbatimElements.read(found);
    blocks.targets.protectLinkedHeadings(found);
    found.guard(blocks.targets.guard(found.input().text()));
    if (found.input().markup().isPresent()
        || blocks.marked
        || blocks.sawExtension
        || inlines.sawNameOrLink()) {
      blocks.hideContainerMarks();
      found.escape(new Span(0, found.text().length()), CharacterReferences::forMarkdown);
    } else {
      found.showAll();
    }
  }

  /** Each message is a text of its own, so that a fence left open in one cannot hide the next. */
  private void readParts() {
    List<Span> parts = found.turns().stream().map(Turn::span).toList();
    if (found.input().messages().isEmpty() || !coverText(parts)) {
      int start = MarkdownExtensions.readFrontMatter(found);
      sawExtension = start > 0;
      parts = List.of(new Span(start, found.text().length()));
    }
    for (Span part : parts) {
      shift = part.start();
      readChildren(PARSER.parse(found.text().substring(part.start(), part.end())));
    }
  }

  private boolean coverText(List<Span> turns) {
    return turns.stream().mapToInt(turn -> turn.length() + 1).sum() > found.text().length();
  }

  private void hideContainerMarks() {
    for (int at = inLeaves.nextClearBit(0);
        at < found.text().length();
        at = inLeaves.nextClearBit(at + 1)) {
      if (found.text().charAt(at) != '\n' && found.text().charAt(at) != '\r') {
        found.hide(at, at + 1);
      }
    }
  }

  private void readChildren(Node parent) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      List<Span> lines = block.getSourceSpans().stream().map(this::span).toList();
      if (!lines.isEmpty()) {
        read(block, lines);
      }
    }
  }

  private void read(Node block, List<Span> lines) {
    Span first = lines.get(0);
    Span last = lines.get(lines.size() - 1);
    if (block.getFirstChild() == null
        && !(block instanceof ListItem || block instanceof BlockQuote)) {
      lines.forEach(line -> inLeaves.set(line.start(), line.end()));
      found.omissions().separate(first.start());
    }
    if (block instanceof Paragraph) {
      sawExtension |= MarkdownExtensions.readTable(found, lines);
      if (block.getPrevious() instanceof Paragraph) {
        found.startBlock(first.start());
      }
      paragraphs++;
      prose.add(lines);
    } else if (block instanceof Heading heading) {
      // Plain text underlines its headings too.
      marked |= lines.size() == 1;
      hideHeadingMarks(lines);
      setOff(lines);
      found.startBlock(last.start());
      prose.add(lines);
      found.addHeading(first, heading.getLevel());
      targets.addHeading(new Span(first.start(), last.end()));
    } else if (block instanceof FencedCodeBlock) {
      marked = true;
      addVerbatim(lines);
      found.startBlock(first.end());
      found.startBlock(last.start());
    } else if (block instanceof LinkReferenceDefinition definition) {
      marked = true;
      addVerbatim(lines);
      targets.define(definition.getLabel());
      targets.addDestination(definition.getDestination());
    } else if (block instanceof HtmlBlock html) {
      if (VerbatimElements.opens(html.getLiteral())) {
        addVerbatim(lines);
      } else {
        prose.add(lines);
      }
    } else if (block instanceof IndentedCodeBlock) {
      indented.add(lines);
    } else if (block instanceof ThematicBreak) {
      setOff(lines);
      found.hide(first.start(), last.end());
    } else {
      found.startItem(first.start());
      readChildren(block);
    }
  }

  private void hideHeadingMarks(List<Span> lines) {
    Span last = lines.get(lines.size() - 1);
    if (lines.size() > 1) {
      found.hide(last.start(), last.end());
    } else {
      HEADING_MARKS
          .matcher(found.text())
          .region(last.start(), last.end())
          .results()
          .forEach(marks -> found.hide(marks.start(), marks.end()));
    }
  }

  private void addVerbatim(List<Span> lines) {
    found.omissions().hide(lines.get(0).start(), lines.get(lines.size() - 1).end());
    setOff(lines);
    found.addVerbatim(lines.get(0).start(), lines.get(lines.size() - 1).end());
  }

  private void setOff(List<Span> lines) {
    found.startBlock(lines.get(0).start());
    found.startBlock(lines.get(lines.size() - 1).end());
  }

  private Span span(SourceSpan source) {
    int start = shift + source.getInputIndex();
    return new Span(start, start + source.getLength());
  }
}
