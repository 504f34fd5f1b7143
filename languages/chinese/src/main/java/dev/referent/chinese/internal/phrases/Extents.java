package dev.referent.chinese.internal.phrases;

import dev.referent.core.Span;

/** Which stretches of characters can be noun phrases. */
public final class Extents {
  private static final String OPENING = "《“「『（(";
  private static final String CLOSING = "》”」』）)";
  private static final String ENDS_A_CONJUNCTION = "和与與及、跟或同";

  private Extents() {}

  /** Whether it closes as many brackets and quotation marks as it opens. */
  public static boolean isBalanced(String words) {
    return words.chars().filter(each -> OPENING.indexOf(each) >= 0).count()
        == words.chars().filter(each -> CLOSING.indexOf(each) >= 0).count();
  }

  /** A phrase ends in its head, so two that end together share it, unless one is a conjunct. */
  public static boolean shareHead(String text, Span outer, Span inner) {
    return outer.end() == inner.end()
        && text.substring(outer.start(), inner.start())
            .chars()
            .noneMatch(each -> ENDS_A_CONJUNCTION.indexOf(each) >= 0);
  }
}
