package dev.referent.server.internal.corenlp;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A result in CoreNLP's terms, with everything counted from 0.
 *
 * @param chains null where coreference was not asked for
 */
record Annotation(String text, List<List<Word>> sentences, @Nullable List<Chain> chains) {
  record Word(String text, String before, String after, Span span) {}

  record Chain(int id, List<Link> mentions, int representative) {}

  /** The token numbers are within the sentence, and {@code position} counts its mentions. */
  record Link(
      int id,
      int chain,
      String text,
      String type,
      String number,
      String gender,
      String animacy,
      int sentence,
      int start,
      int end,
      int head,
      int position) {}

  static Annotation of(Resolution resolution, boolean coreference) {
    String text = resolution.document().text();
    Tokens tokens = new Tokens(resolution.document());
    List<List<Word>> sentences = new ArrayList<>();
    NavigableMap<Integer, Integer> sentenceStarts = new TreeMap<>();
    int token = 0;
    for (List<Span> spans : resolution.document().sentences().orElseThrow()) {
      sentenceStarts.put(token, sentences.size());
      List<Word> words = new ArrayList<>();
      for (Span span : spans) {
        int before = token == 0 ? 0 : tokens.get(token - 1).end();
        int after = ++token == tokens.size() ? text.length() : tokens.get(token).start();
        words.add(
            new Word(
                text.substring(span.start(), span.end()),
                text.substring(before, span.start()),
                text.substring(span.end(), after),
                span));
      }
      sentences.add(words);
    }
    return new Annotation(
        text, sentences, coreference ? chains(resolution, tokens, sentenceStarts) : null);
  }

  private static List<Chain> chains(
      Resolution resolution, Tokens tokens, NavigableMap<Integer, Integer> sentenceStarts) {
    List<Span> all =
        resolution.entities().stream()
            .flatMap(entity -> entity.mentions().stream())
            .map(Mention::span)
            .sorted()
            .toList();
    List<Chain> chains = new ArrayList<>();
    for (Entity entity : resolution.entities()) {
      List<Link> links = new ArrayList<>();
      int chain =
          Collections.binarySearch(all, entity.mentions().get(entity.mentions().size() - 1).span());
      for (Mention mention : entity.mentions()) {
        Map.Entry<Integer, Integer> sentence =
            Objects.requireNonNull(sentenceStarts.floorEntry(tokens.first(mention.span())));
        int offset = sentence.getKey();
        int id = Collections.binarySearch(all, mention.span());
        int firstInSentence =
            -1
                - Collections.binarySearch(
                    all, new Span(tokens.get(offset).start(), Integer.MAX_VALUE));
        links.add(
            new Link(
                id,
                chain,
                mention.text(),
                type(mention.kind()),
                entity.number().name(),
                entity.gender() == Gender.NEUTER ? "NEUTRAL" : entity.gender().name(),
                animacy(entity.type()),
                sentence.getValue(),
                tokens.first(mention.span()) - offset,
                tokens.last(mention.span()) + 1 - offset,
                tokens.last(mention.head()) - offset,
                id - firstInSentence));
      }
      int representative =
          IntStream.range(0, links.size())
              .boxed()
              .min(
                  Comparator.<Integer, MentionKind>comparing(i -> entity.mentions().get(i).kind())
                      .thenComparing(i -> !links.get(i).text.contains(entity.name())))
              .orElseThrow();
      chains.add(new Chain(chain, links, representative));
    }
    return chains;
  }

  private static String type(MentionKind kind) {
    return switch (kind) {
      case NAME -> "PROPER";
      case NOMINAL -> "NOMINAL";
      case PRONOUN -> "PRONOMINAL";
    };
  }

  private static String animacy(EntityType type) {
    return type == EntityType.PERSON
        ? "ANIMATE"
        : type == EntityType.UNKNOWN ? "UNKNOWN" : "INANIMATE";
  }
}
