package dev.referent.core;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The settings of one rewrite. Immutable: each {@code with} method returns a copy. */
public final class RewriteOptions {
  private static final double DEFAULT_CONFIDENCE = 0.7;
  private static final double CONFIDENCE_IN_A_LONG_TEXT = 0.88;
  private static final int TOKENS_OF_A_LONG_TEXT = 1500;
  private static final RewriteOptions DEFAULTS =
      new RewriteOptions(
          RewriteStyle.REPLACE, false, false, OptionalDouble.empty(), List.of(), List.of());

  private final RewriteStyle style;
  private final boolean descriptions;
  private final boolean speakers;
  private final OptionalDouble confidence;
  private final List<Span> chunks;
  private final List<Span> protectedSpans;

  private RewriteOptions(
      RewriteStyle style,
      boolean descriptions,
      boolean speakers,
      OptionalDouble confidence,
      List<Span> chunks,
      List<Span> protectedSpans) {
    this.style = Objects.requireNonNull(style, "style");
    this.descriptions = descriptions;
    this.speakers = speakers;
    this.confidence = confidence;
    this.chunks = List.copyOf(chunks);
    this.protectedSpans = List.copyOf(protectedSpans);
  }

  /** Replaces third-person pronouns, and leaves code, markup and link targets alone. */
  public static RewriteOptions defaults() {
    return DEFAULTS;
  }

  public RewriteOptions withStyle(RewriteStyle style) {
    return new RewriteOptions(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }

  /** Whether to name descriptions such as "the company" too. */
  public RewriteOptions withDescriptions(boolean descriptions) {
    return new RewriteOptions(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }

  /** Whether to name "I" and "you" too, in a document that has turns. */
  public RewriteOptions withSpeakers(boolean speakers) {
    return new RewriteOptions(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }

  /**
   * Leaves a mention alone unless it is at least this sure to mean the name that would replace it.
   * A higher one replaces less, and is right more often.
   *
   * @throws IllegalArgumentException if the confidence is not from 0 to 1
   */
  public RewriteOptions withConfidence(double confidence) {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new SettingException(
          Setting.CONFIDENCE, "the confidence must be from 0 to 1, not " + confidence);
    }
    return new RewriteOptions(
        style, descriptions, speakers, OptionalDouble.of(confidence), chunks, protectedSpans);
  }

  /**
   * Gives an entity its full name at its first mention in each of these stretches, be that a
   * pronoun, a description or a short name, and names it nowhere else. They may overlap, but
   * together hold at most 20 times the text's length, or a million characters if that is more.
   */
  public RewriteOptions withChunks(List<Span> chunks) {
    return new RewriteOptions(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }

  /** Changes nothing in these stretches. */
  public RewriteOptions withProtectedSpans(List<Span> protectedSpans) {
    return new RewriteOptions(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }

  public RewriteStyle style() {
    return style;
  }

  public boolean descriptions() {
    return descriptions;
  }

  public boolean speakers() {
    return speakers;
  }

  /** The one that was set, or else the default for a short text. */
  public double confidence() {
    return confidenceFor(0);
  }

  /**
   * The one that holds in a text of so many tokens. Unless one was set, it is higher from 1,500 on,
   * where one wrong link misnames a whole run of pronouns.
   */
  public double confidenceFor(int tokens) {
    return confidence.orElse(
        tokens < TOKENS_OF_A_LONG_TEXT ? DEFAULT_CONFIDENCE : CONFIDENCE_IN_A_LONG_TEXT);
  }

  public List<Span> chunks() {
    return chunks;
  }

  public List<Span> protectedSpans() {
    return protectedSpans;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RewriteOptions that && values().equals(that.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return "RewriteOptions" + values();
  }

  private List<Object> values() {
    return List.of(style, descriptions, speakers, confidence, chunks, protectedSpans);
  }
}
