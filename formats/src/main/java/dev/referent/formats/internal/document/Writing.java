package dev.referent.formats.internal.document;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Something that writes, for a caller that wants the text. */
@FunctionalInterface
public interface Writing {
  void to(Writer out) throws IOException;

  static String toText(Writing writing) {
    StringWriter text = new StringWriter();
    try {
      writing.to(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
