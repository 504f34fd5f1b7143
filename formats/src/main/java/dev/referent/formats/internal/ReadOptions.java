package dev.referent.formats.internal;

import dev.referent.formats.internal.document.Source;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to find and read input.
 *
 * @param format null to go by each file's name
 * @param includes globs that choose a folder's files; without any, their names do
 * @param labelled whether clusters are wanted, so that plain text will not do
 * @param docs null to read every document
 * @param linkTypes the types of brat link that mean coreference; without any, the usual ones
 */
public record ReadOptions(
    @Nullable Format format,
    Charset charset,
    List<String> includes,
    int maxChars,
    boolean labelled,
    @Nullable DocumentList docs,
    List<String> linkTypes) {
  public ReadOptions(
      @Nullable Format format,
      Charset charset,
      List<String> includes,
      int maxChars,
      boolean labelled) {
    this(format, charset, includes, maxChars, labelled, null, List.of());
  }

  public static final ReadOptions CORPUS =
      new ReadOptions(null, StandardCharsets.UTF_8, List.of(), Integer.MAX_VALUE, true);

  public Format formatOf(Source source) {
    return format != null ? format : Format.ofFileName(source.name()).orElse(Format.TEXT);
  }

  /** The file that holds the text, for a source that has only the labels. */
  public Optional<Path> companionOf(Source source) {
    return switch (formatOf(source)) {
      case BRAT -> source.companion(".ann", ".txt");
      case ACE -> source.companion(".apf.xml", ".sgm");
      default -> Optional.empty();
    };
  }

  public ReadOptions selecting(@Nullable DocumentList other) {
    return new ReadOptions(format, charset, includes, maxChars, labelled, other, linkTypes);
  }
}
