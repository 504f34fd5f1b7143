package dev.referent.analysistraining.internal.chinese;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** One entry of CC-CEDICT: {@code traditional simplified [pinyin] /gloss/gloss/}. */
record DictionaryLine(String traditional, String simplified, String pinyin, List<String> glosses) {
  private static final Pattern LINE = Pattern.compile("(\\S+) (\\S+) \\[(.*?)] /(.*)/");

  static List<DictionaryLine> read(Path gzipped) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(LINE::matcher)
          .filter(Matcher::matches)
          .map(
              line ->
                  new DictionaryLine(
                      line.group(1),
                      line.group(2),
                      line.group(3),
                      List.of(line.group(4).split("/|; ", -1))))
          .toList();
    }
  }

  /** The pinyin of a proper noun has a capital, and so has a Latin letter that stands in a word. */
  boolean isProper() {
    return Character.isUpperCase(pinyin.charAt(0))
        && Character.isIdeographic(simplified.codePointAt(0));
  }
}
