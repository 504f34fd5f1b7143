package dev.referent.tasks.internal;

import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.text.MarkedTextWriter;
import java.util.List;
import java.util.stream.Stream;

/** The formats that a result can be sent in: each {@link Format} that is written as one stream. */
public final class OutputFormats {
  public static final List<Format> ALL =
      Stream.of(Format.values()).filter(Format::hasWriter).toList();

  private OutputFormats() {}

  /** Throws {@link IllegalArgumentException} with the valid names. */
  public static Format named(String name) {
    return ValueType.oneOf(ALL).parser().apply(name);
  }

  /** For entities, text is the marked text for people; {@code headed} names each document in it. */
  public static DocumentWriter forEntities(Format format, boolean headed) {
    return format == Format.TEXT ? new MarkedTextWriter(headed) : format.writer();
  }
}
