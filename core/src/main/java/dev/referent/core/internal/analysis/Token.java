package dev.referent.core.internal.analysis;

import dev.referent.core.Span;

/**
 * One token and what the language predicts about it. Token numbers run across the document.
 *
 * @param parent the syntactic parent's token number, or -1 for a root
 * @param certainty the parser's probability for that parent
 * @param subtreeFirst the first token of the phrase that this one heads
 * @param semanticClass the kind of entity that a mention headed here would name
 * @param context the token's vector in its sentence, at a byte a value to spare memory
 */
public record Token(
    Span span,
    Word word,
    int sentence,
    String tag,
    int parent,
    String relation,
    float certainty,
    int subtreeFirst,
    int subtreeLast,
    String semanticClass,
    byte[] context) {
  private static final float LEVELS = Byte.MAX_VALUE;

  /** Packs values between -1 and 1. */
  public static byte[] pack(float[] context) {
    byte[] packed = new byte[context.length];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = (byte) (context[i] * LEVELS);
    }
    return packed;
  }

  public float[] contextVector() {
    float[] values = new float[context.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = context[i] * (1 / LEVELS);
    }
    return values;
  }

  Token with(Word other, byte[] otherContext) {
    return new Token(
        span,
        other,
        sentence,
        tag,
        parent,
        relation,
        certainty,
        subtreeFirst,
        subtreeLast,
        semanticClass,
        otherContext);
  }

  public String lower() {
    return word.lower();
  }
}
