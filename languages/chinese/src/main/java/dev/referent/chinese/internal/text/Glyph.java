package dev.referent.chinese.internal.text;

/**
 * The least unit of segmentation: one Chinese character or mark, or a whole number or Latin word.
 *
 * @param edge whether a word must start here, may, or must not
 */
public record Glyph(int start, int end, String folded, Edge edge) {
  /** What is known about a word's starting at a glyph. */
  public enum Edge {
    CERTAIN,
    POSSIBLE,
    EXCLUDED
  }

  public Glyph with(Edge known) {
    return new Glyph(start, end, folded, known);
  }
}
