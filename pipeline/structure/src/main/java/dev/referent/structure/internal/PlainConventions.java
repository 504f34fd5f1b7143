package dev.referent.structure.internal;

import java.util.regex.Pattern;

/** What people type in a text of any markup, or of none: bullets and ruled rows. */
final class PlainConventions {
  private static final Pattern ITEM =
      Pattern.compile("(?m)^\\h*+(?:[-*+•◦▪‣]|(?:\\d{1,2}|[a-z])[.)])\\h");
  private static final Pattern ROW = Pattern.compile("(?m)^\\h*+(?:\\|.*+|={3,}+\\h*+$)");

  private PlainConventions() {}

  static void read(Findings found) {
    ITEM.matcher(found.text()).results().forEach(item -> found.startItem(item.end() - 2));
    ROW.matcher(found.text())
        .results()
        .forEach(
            row -> {
              found.startBlock(row.start());
              found.startBlock(row.end());
            });
  }
}
