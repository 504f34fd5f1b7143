package dev.referent.structure.internal;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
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

  private final Findings found;
  private final LinkTargets targets = new LinkTargets();
  private final List<List<Span>> prose = new ArrayList<>();
  private final List<List<Span>> indented = new ArrayList<>();
  private int paragraphs;
  private boolean marked;

  private MarkdownBlocks(Findings found) {
    this.found = found;
  }

  /** Returns the test of whether an edit leaves the links alone. */
  static Predicate<Edit> read(Findings found) {
    MarkdownBlocks blocks = new MarkdownBlocks(found);
    blocks.readChildren(PARSER.parse(found.text()));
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
    return blocks.targets.guard(found.text());
  }

  private void readChildren(Node parent) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      List<Span> lines = block.getSourceSpans().stream().map(MarkdownBlocks::span).toList();
      if (!lines.isEmpty()) {
        read(block, lines);
      }
    }
  }

  private void read(Node block, List<Span> lines) {
    Span first = lines.get(0);
    Span last = lines.get(lines.size() - 1);
    if (block instanceof Paragraph) {
      if (block.getPrevious() instanceof Paragraph) {
        found.startBlock(first.start());
      }
      paragraphs++;
      prose.add(lines);
    } else if (block instanceof Heading) {
      // Plain text underlines its headings too.
      marked |= lines.size() == 1;
      setOff(lines);
      found.startBlock(last.start());
      prose.add(lines);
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
    } else {
      found.startItem(first.start());
      readChildren(block);
    }
  }

  private void addVerbatim(List<Span> lines) {
    setOff(lines);
    found.addVerbatim(lines.get(0).start(), lines.get(lines.size() - 1).end());
  }

  private void setOff(List<Span> lines) {
    found.startBlock(lines.get(0).start());
    found.startBlock(lines.get(lines.size() - 1).end());
  }

  private static Span span(SourceSpan source) {
    return new Span(source.getInputIndex(), source.getInputIndex() + source.getLength());
  }
}
