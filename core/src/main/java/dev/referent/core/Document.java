package dev.referent.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A text to resolve, and whatever the user knows about it: markup, tokens, speakers, mentions.
 *
 * <p>Immutable. Each {@code with} method returns a copy, and throws {@link
 * IllegalArgumentException} for a span that does not fit the text.
 */
public final class Document {
  // Engines compare a speaker's name once for each word of the turn.
  private static final int LONGEST_SPEAKER = 1000;

  private final String text;
  private final @Nullable List<List<Span>> sentences;
  private final List<Turn> turns;
  private final @Nullable List<GivenMention> mentions;
  private final @Nullable Markup markup;
  private final List<Message> messages;

  private Document(
      String text,
      @Nullable List<List<Span>> sentences,
      List<Turn> turns,
      @Nullable List<GivenMention> mentions,
      @Nullable Markup markup,
      List<Message> messages) {
    this.text = text;
    this.sentences = sentences;
    this.turns = turns;
    this.mentions = mentions;
    this.markup = markup;
    this.messages = messages;
  }

  /** Raw text, which the resolver splits into sentences and tokens. */
  public static Document of(String text) {
    return new Document(
        Objects.requireNonNull(text, "text"), null, List.of(), null, null, List.of());
  }

  /**
   * A chat. The text is the contents joined by line feeds, and each message is a turn.
   *
   * @throws IllegalArgumentException if a role or name has over 1,000 characters
   */
  public static Document ofMessages(List<Message> messages) {
    List<Turn> turns = new ArrayList<>();
    int start = 0;
    for (Message message : messages) {
      int end = start + message.content().length();
      turns.add(new Turn(new Span(start, end), message.speaker()));
      start = end + 1;
    }
    String text = messages.stream().map(Message::content).collect(Collectors.joining("\n"));
    return new Document(text, null, List.of(), null, null, List.copyOf(messages)).withTurns(turns);
  }

  /** Sentences of tokens, taken as they are. The text is the tokens joined by single spaces. */
  public static Document ofTokens(List<? extends List<String>> sentences) {
    StringBuilder text = new StringBuilder();
    List<List<Span>> spans = new ArrayList<>();
    String separator = "";
    for (List<String> sentence : sentences) {
      List<Span> tokens = new ArrayList<>();
      for (String token : sentence) {
        int start = text.append(separator).length();
        tokens.add(new Span(start, start + token.length()));
        text.append(token);
        separator = " ";
      }
      spans.add(tokens);
    }
    return of(text.toString()).withSentences(spans);
  }

  /** Fixes the sentences and their tokens, which must be in order and must not overlap. */
  public Document withSentences(List<? extends List<Span>> sentences) {
    List<List<Span>> copy = sentences.stream().<List<Span>>map(List::copyOf).toList();
    requireInOrder("token", copy.stream().flatMap(List::stream).toList());
    return new Document(text, copy, turns, mentions, markup, messages);
  }

  /**
   * Says who speaks where. Turns must not overlap. A speaker has at most 1,000 characters, and a
   * blank one is unknown.
   */
  public Document withTurns(List<Turn> turns) {
    // An empty turn comes before one that starts at the same place.
    List<Turn> sorted =
        turns.stream()
            .sorted(
                Comparator.comparingInt((Turn turn) -> turn.span().start())
                    .thenComparingInt(turn -> turn.span().end()))
            .toList();
    requireInOrder("turn", sorted.stream().map(Turn::span).toList());
    for (Turn turn : sorted) {
      if (turn.speaker().length() > LONGEST_SPEAKER) {
        throw new IllegalArgumentException(
            "the speaker of the turn "
                + turn.span()
                + " has over "
                + LONGEST_SPEAKER
                + " characters");
      }
    }
    return new Document(text, sentences, sorted, mentions, markup, messages);
  }

  /** Fixes the mentions, so that the resolver only groups them. A repeated span counts once. */
  public Document withMentions(List<GivenMention> mentions) {
    Map<Span, GivenMention> bySpan = new TreeMap<>();
    for (GivenMention mention : mentions) {
      Span span = mention.span();
      requireInText("mention", span);
      if (text.substring(span.start(), span.end()).isBlank()) {
        throw new IllegalArgumentException("the mention " + span + " holds no word");
      }
      bySpan.putIfAbsent(span, mention);
    }
    return new Document(text, sentences, turns, List.copyOf(bySpan.values()), markup, messages);
  }

  /**
   * Says how the text is marked up. Without this, a text with Markdown's headings, code or links is
   * read as Markdown.
   */
  public Document withMarkup(Markup markup) {
    return new Document(
        text, sentences, turns, mentions, Objects.requireNonNull(markup, "markup"), messages);
  }

  /** Empty where none was stated. */
  public Optional<Markup> markup() {
    return Optional.ofNullable(markup);
  }

  /** Empty unless the document was made {@link #ofMessages of messages}. */
  public List<Message> messages() {
    return messages;
  }

  public String text() {
    return text;
  }

  /** The tokens of each sentence; empty for raw text. */
  public Optional<List<List<Span>>> sentences() {
    return Optional.ofNullable(sentences);
  }

  public List<Turn> turns() {
    return turns;
  }

  /** The given mentions in reading order; empty where the resolver is to find them. */
  public Optional<List<GivenMention>> mentions() {
    return Optional.ofNullable(mentions);
  }

  private void requireInOrder(String what, List<Span> spans) {
    int previousEnd = 0;
    for (Span span : spans) {
      requireInText(what, span);
      if (span.start() < previousEnd) {
        throw new IllegalArgumentException("the " + what + " " + span + " overlaps the one before");
      }
      previousEnd = span.end();
    }
  }

  private void requireInText(String what, Span span) {
    if (span.end() > text.length()) {
      throw new IllegalArgumentException(
          "the " + what + " " + span + " is outside the text of length " + text.length());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Document that
        && text.equals(that.text)
        && Objects.equals(sentences, that.sentences)
        && turns.equals(that.turns)
        && Objects.equals(mentions, that.mentions)
        && markup == that.markup
        && messages.equals(that.messages);
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, sentences, turns, mentions, markup().map(Markup::name), messages);
  }

  @Override
  public String toString() {
    return "Document of " + text.length() + " characters";
  }
}
