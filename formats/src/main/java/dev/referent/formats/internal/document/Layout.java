package dev.referent.formats.internal.document;

import java.util.List;

/** What a file held beside text and labels, kept so that its own format can write it back. */
public interface Layout {
  Layout NONE = new Layout() {};

  /** What is lost when the document is written in another format. */
  default List<String> extras() {
    return List.of();
  }

  /** Roughly how much text it holds on to. */
  default int characters() {
    return 0;
  }

  default Hints hints() {
    return Hints.NONE;
  }

  /** A token's spelling, which a format may keep apart from the text. */
  default String word(int token, String surface) {
    return surface;
  }
}
