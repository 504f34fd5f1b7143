package dev.referent.server.internal.corenlp;

import dev.referent.core.Document;
import dev.referent.core.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a client asks for tokens and sentences to end.
 *
 * @param byPunctuation whether sentences end where they usually do
 * @param lineBreaks how many of them in a row end a sentence too
 */
record Splitting(boolean byWhitespace, boolean byPunctuation, int lineBreaks) {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final Pattern TOKEN = Pattern.compile("\\P{javaWhitespace}+");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern END = Pattern.compile("[.。]|[!?！？]+");
  private static final Pattern CLOSER = Pattern.compile("[\\p{Pe}\\p{Pf}\"']|''|-R[RSC]B-");

  static Splitting of(Map<String, String> properties) {
    boolean byWhitespace =
        Boolean.parseBoolean(properties.get("tokenize.whitespace"))
            || "Whitespace".equalsIgnoreCase(properties.get("tokenize.language"))
            || "WhitespaceTokenizer".equalsIgnoreCase(properties.get("tokenize.class"));
    if (Boolean.parseBoolean(properties.get("ssplit.eolonly"))) {
      return new Splitting(byWhitespace, false, 1);
    }
    if (Boolean.parseBoolean(properties.get("ssplit.isOneSentence"))) {
      return new Splitting(byWhitespace, false, NEVER);
    }
    String newline =
        properties.getOrDefault("ssplit.newlineIsSentenceBreak", "never").toLowerCase(Locale.ROOT);
    return new Splitting(
        byWhitespace, true, newline.equals("always") ? 1 : newline.contains("two") ? 2 : NEVER);
  }

  /** The segmenter gives a raw document its language's own tokens and sentences. */
  Document apply(Document raw, UnaryOperator<Document> segmenter) {
    if (!byWhitespace && byPunctuation && lineBreaks == NEVER) {
      return raw;
    }
    List<List<Span>> sentences = new ArrayList<>();
    int end = 0;
    for (List<Span> usual :
        byWhitespace ? atWhitespace(raw.text()) : segmenter.apply(raw).sentences().orElseThrow()) {
      for (Span token : usual) {
        if (sentences.isEmpty()
            || (byPunctuation && token.equals(usual.get(0)))
            || LINE_BREAK.matcher(raw.text()).region(end, token.start()).results().count()
                >= lineBreaks) {
          sentences.add(new ArrayList<>());
        }
        sentences.get(sentences.size() - 1).add(token);
        end = token.end();
      }
    }
    return raw.withSentences(sentences);
  }

  private static List<List<Span>> atWhitespace(String text) {
    List<List<Span>> sentences = new ArrayList<>();
    boolean ended = false;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      boolean ends = END.matcher(token.group()).matches();
      boolean trails = ended && (ends || CLOSER.matcher(token.group()).matches());
      if (sentences.isEmpty() || (ended && !trails)) {
        sentences.add(new ArrayList<>());
      }
      sentences.get(sentences.size() - 1).add(new Span(token.start(), token.end()));
      ended = ends || trails;
    }
    return sentences;
  }
}
