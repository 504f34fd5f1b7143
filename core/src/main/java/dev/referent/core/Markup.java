package dev.referent.core;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a text is marked up. Engines see only its prose, and a rewrite changes nothing else. */
public enum Markup {
  /** No character is markup. */
  PLAIN(),
  MARKDOWN(".md", ".markdown"),
  HTML(".html", ".htm"),
  /**
   * An Internet message. One whose text is in base64 or quoted-printable is decoded first, with a
   * warning, and {@link Resolution#document()} is the decoded mail.
   */
  MAIL(".eml"),
  /** SRT or WebVTT. */
  SUBTITLES(".srt", ".vtt");

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  private final List<String> extensions;

  Markup(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** The markup that the name's extension stands for, in any letter case. */
  public static Optional<Markup> ofFileName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(markup -> markup.extensions.stream().anyMatch(lower::endsWith))
        .findFirst();
  }
}
