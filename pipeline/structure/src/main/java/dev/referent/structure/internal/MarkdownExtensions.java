package dev.referent.structure.internal;

import dev.referent.core.Span;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What most renderers add to CommonMark: front matter and tables. */
final class MarkdownExtensions {
  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\h?(---|\\+\\+\\+)\\h*+\\R(?=[\\w\"-]++\\h*+[:=]|#)");
  private static final Pattern FENCE = Pattern.compile("(?m)^(?:---|\\+\\+\\+|\\.\\.\\.)\\h*+$");
  private static final Pattern DELIMITER_ROW =
      Pattern.compile("(?=[^|]*+\\|)(?=[^-]*+-)[-|:\\h]++");

  private MarkdownExtensions() {}

  /** Hides it, and returns where the rest of the text starts. */
  static int readFrontMatter(Findings found) {
    Matcher opening = FRONT_MATTER.matcher(found.text());
    Matcher closing = FENCE.matcher(found.text());
    if (!opening.lookingAt() || !closing.find(opening.end())) {
      return 0;
    }
    found.hide(0, closing.end());
    return closing.end();
  }

  /** Makes each cell a block, if the paragraph holds a table. */
  static boolean readTable(Findings found, List<Span> lines) {
    String text = found.text();
    for (int i = 1; i < lines.size(); i++) {
      Span rule = lines.get(i);
      if (DELIMITER_ROW.matcher(text).region(rule.start(), rule.end()).matches()) {
        found.hide(rule.start(), rule.end());
        lines.subList(i - 1, lines.size()).forEach(row -> readRow(found, row));
        return true;
      }
    }
    return false;
  }

  private static void readRow(Findings found, Span row) {
    found.omissions().separate(row.start());
    for (int at = row.start(); at < row.end(); at++) {
      char character = found.text().charAt(at);
      if (character == '\\') {
        at++;
      } else if (character == '|') {
        found.hide(at, at + 1);
        found.omissions().separate(at);
      }
    }
  }
}
