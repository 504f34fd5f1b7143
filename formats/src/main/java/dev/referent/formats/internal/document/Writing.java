package dev.referent.formats.internal.document;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;

/** Something that writes, for a caller that wants the text. */
@FunctionalInterface
public interface Writing {
  void to(Writer out) throws IOException;

  /** Hands on what is written in large pieces, which never part a pair of surrogates. */
  static Writer inPieces(Consumer<String> out) {
    return new StringWriter() {
      @Override
      public void write(String text) {
        super.write(text);
        if (getBuffer().length() > Short.MAX_VALUE) {
          close();
        }
      }

      @Override
      public void close() {
        out.accept(toString());
        getBuffer().setLength(0);
      }
    };
  }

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
