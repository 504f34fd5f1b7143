package dev.referent.benchmark.internal;

import dev.referent.core.Document;
import dev.referent.formats.internal.Corpora;
import dev.referent.languages.internal.Languages;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** English texts of a wanted size. */
final class Texts {
  private static final int CHARACTERS_A_PIECE = 20_000;

  private Texts() {}

  static String of(Path corpus) {
    return Corpora.read(corpus).stream()
        .map(labelled -> labelled.document().text())
        .collect(Collectors.joining("\n\n"));
  }

  static int tokens(String text) {
    return Languages.bundled("en").analyze(Document.of(text)).size();
  }

  /** The successive parts, cut to about that many tokens. */
  static String repeated(IntFunction<String> part, int tokens) {
    StringBuilder text = new StringBuilder();
    int counted = 0;
    for (int next = 0; counted < tokens; ) {
      int start = text.length();
      while (text.length() - start < CHARACTERS_A_PIECE) {
        text.append(part.apply(next++));
      }
      int added = tokens(text.substring(start));
      if (counted + added > tokens) {
        text.setLength(start + (int) ((long) (text.length() - start) * (tokens - counted) / added));
      }
      counted += added;
    }
    return text.toString();
  }
}
