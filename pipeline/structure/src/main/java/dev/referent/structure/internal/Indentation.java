package dev.referent.structure.internal;

import dev.referent.core.Span;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells indented prose from indented code. To CommonMark both are code, but novels, Chinese prose
 * and text from PDFs indent their paragraphs, and quote verse and letters that way.
 */
final class Indentation {
  private static final Pattern CODE_SIGN =
      Pattern.compile("[={}<>\\\\|#]|\\$(?!\\d)|\\w\\((?!\\p{IsHan})|(?<!:)//|\\h--?[a-z]");
  private static final Pattern PROSE_SIGN = Pattern.compile("[.!?,](?!\\w)|[。！？，…]");
  private static final Pattern FLUSH_LINE = Pattern.compile("(?>\\R)\\h*+\\S");
  private static final int LEAST_LETTERS_PER_CODE_SIGN = 50;

  private final String text;
  private final boolean onlyCodeIsIndented;
  private final boolean paragraphsAreIndented;

  /** {@code marked} says that the text has a heading, code or a link in Markdown's own syntax. */
  Indentation(String text, List<List<Span>> blocks, int flushParagraphs, boolean marked) {
    this.text = text;
    int proseLines = blocks.stream().filter(this::readsAsProse).mapToInt(List::size).sum();
    int openings =
        (int) blocks.stream().filter(this::opensParagraph).filter(this::readsAsProse).count();
    boolean mostly = flushParagraphs == 0 || proseLines > 2 * (flushParagraphs - openings);
    onlyCodeIsIndented = marked && (!mostly || proseLines == 0);
    paragraphsAreIndented = !marked && mostly;
  }

  boolean isProse(List<Span> lines) {
    return paragraphsAreIndented
        ? opensParagraph(lines) || !hasSignsOfCode(words(lines))
        : !onlyCodeIsIndented && readsAsProse(lines);
  }

  private boolean readsAsProse(List<Span> lines) {
    String block = words(lines);
    boolean opensLikeSentence =
        block.codePoints().filter(Character::isLetter).limit(1).noneMatch(Character::isLowerCase);
    return !hasSignsOfCode(block)
        && opensLikeSentence
        && (PROSE_SIGN.matcher(block).find() || opensParagraph(lines));
  }

  private static boolean hasSignsOfCode(String block) {
    long letters = block.codePoints().filter(Character::isLetter).count();
    return CODE_SIGN.matcher(block).results().count() * LEAST_LETTERS_PER_CODE_SIGN > letters;
  }

  private String words(List<Span> lines) {
    return text.substring(lines.get(0).start(), lines.get(lines.size() - 1).end());
  }

  /** As the first line of a hard-wrapped paragraph does, whose other lines are flush. */
  private boolean opensParagraph(List<Span> lines) {
    return FLUSH_LINE
        .matcher(text)
        .region(lines.get(lines.size() - 1).end(), text.length())
        .lookingAt();
  }
}
