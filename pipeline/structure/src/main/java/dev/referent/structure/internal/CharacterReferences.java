package dev.referent.structure.internal;

import dev.referent.core.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Reads and writes character references, which HTML, Markdown and WebVTT share. */
final class CharacterReferences {
  private static final Pattern REFERENCE = Pattern.compile("&#?[0-9A-Za-z]{1,32}+;?");
  private static final Pattern MARKDOWN_MARK = Pattern.compile("[<*|`]|&(?=#?\\w++;)");

  private final Findings found;
  private final boolean needsSemicolon;
  private final Map<String, String> meanings = new HashMap<>();

  CharacterReferences(Findings found, boolean needsSemicolon) {
    this.found = found;
    this.needsSemicolon = needsSemicolon;
  }

  /** Returns the span's text with its references replaced. */
  String read(Span span) {
    return REFERENCE
        .matcher(found.text().substring(span.start(), span.end()))
        .replaceAll(
            reference -> {
              String written = reference.group();
              String meaning =
                  needsSemicolon && !written.endsWith(";")
                      ? written
                      : meanings.computeIfAbsent(
                          written, unseen -> Parser.unescapeEntities(unseen, false));
              if (!meaning.equals(written)) {
                int start = span.start() + reference.start();
                // In "&copy2020", the digits stand for themselves.
                int kept = 0;
                while (kept + 1 < meaning.length()
                    && meaning.charAt(meaning.length() - 1 - kept)
                        == written.charAt(written.length() - 1 - kept)) {
                  kept++;
                }
                found
                    .omissions()
                    .respell(
                        start,
                        start + written.length() - kept,
                        meaning.substring(0, meaning.length() - kept));
              }
              return Matcher.quoteReplacement(meaning);
            });
  }

  static String forHtml(String words) {
    return words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** A backslash would not do within Markdown's blocks of HTML. */
  static String forMarkdown(String words) {
    return MARKDOWN_MARK
        .matcher(words)
        .replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";");
  }
}
