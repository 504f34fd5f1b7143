package dev.referent.core.internal.analysis;

/**
 * What is known of a word out of context.
 *
 * @param form the spelling with quotes, dashes and accents made plain
 * @param shape the pattern of capitals, digits and marks, such as {@code Xx}
 * @param sense the broad class of the commonest sense as a noun, or the empty string
 * @param nameLists a bit for each list of names that holds the word
 */
public record Word(
    String form,
    String lower,
    String shape,
    String sense,
    int nameLists,
    float[] vector,
    float vectorLength) {
  public boolean isCapitalized() {
    return shape.startsWith("X");
  }
}
