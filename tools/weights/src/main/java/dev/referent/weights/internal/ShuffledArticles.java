package dev.referent.weights.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.internal.Workbench;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Re-DocRED's articles, cut into pieces that are resolved apart and shuffled together. */
final class ShuffledArticles {
  /**
   * A gold entity, which is one article's own.
   *
   * @param names those that any article has for what it calls by the fullest one
   */
  record Thing(int article, int number, Set<String> names, String longest) {
    /**
     * No label says whether the France of one article is that of another. It is taken to be where
     * any article gives both their fullest names to one entity.
     */
    boolean mayBe(Thing other) {
      return article == other.article ? number == other.number : names.contains(other.longest);
    }
  }

  /** A name in a piece. */
  record Use(String text, Thing thing) {}

  /** A few sentences of an article. */
  record Piece(String key, Resolution resolution, Map<Span, Use> uses) {}

  private ShuffledArticles() {}

  /**
   * The resolver is given the names' spans, and nothing else of the labels. {@code sentences} gives
   * the length of each article's pieces.
   */
  static List<Piece> of(
      List<LabelledDocument> articles, IntUnaryOperator sentences, Resolver resolver) {
    List<Piece> pieces = new ArrayList<>();
    Random random = new Random(1);
    Map<String, Set<String>> synonyms = new HashMap<>();
    for (int article = 0; article < articles.size(); article++) {
      String text = articles.get(article).document().text();
      NavigableMap<Span, Use> uses = uses(article, articles.get(article), synonyms);
      int start = 0;
      int counted = 0;
      for (List<Span> sentence : Workbench.segment(Document.of(text)).sentences().orElseThrow()) {
        int end = sentence.get(sentence.size() - 1).end();
        boolean inName =
            uses.keySet().stream().anyMatch(span -> span.start() < end && end < span.end());
        if ((++counted >= sentences.applyAsInt(article) && !inName)
            || text.substring(end).isBlank()) {
          pieces.add(
              piece(
                  Long.toHexString(random.nextLong()), text, new Span(start, end), uses, resolver));
          start = end;
          counted = 0;
        }
      }
    }
    return pieces;
  }

  private static NavigableMap<Span, Use> uses(
      int article, LabelledDocument labelled, Map<String, Set<String>> synonyms) {
    NavigableMap<Span, Use> uses = new TreeMap<>();
    Function<LabelledMention, String> text =
        mention ->
            labelled.document().text().substring(mention.span().start(), mention.span().end());
    for (LabelledEntity entity : labelled.entities()) {
      List<String> names =
          entity.mentions().stream()
              .map(text)
              .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("^the |[\\s\\p{Z}.]", ""))
              .toList();
      names.forEach(
          name -> synonyms.computeIfAbsent(name, unseen -> new HashSet<>()).addAll(names));
      String longest = Collections.max(names, Comparator.comparingInt(String::length));
      Thing thing =
          new Thing(article, uses.size(), synonyms.getOrDefault(longest, Set.of()), longest);
      entity
          .mentions()
          .forEach(mention -> uses.put(mention.span(), new Use(text.apply(mention), thing)));
    }
    return uses;
  }

  private static Piece piece(
      String key, String text, Span piece, Map<Span, Use> all, Resolver resolver) {
    Map<Span, Use> uses = new TreeMap<>();
    all.forEach(
        (span, use) -> {
          if (piece.contains(span)) {
            uses.put(new Span(span.start() - piece.start(), span.end() - piece.start()), use);
          }
        });
    Document document =
        Document.of(text.substring(piece.start(), piece.end()))
            .withMentions(
                uses.keySet().stream()
                    .map(span -> new GivenMention(span, null, MentionKind.NAME))
                    .toList());
    Resolution found =
        resolver.resolve(document, Options.defaults().withLanguage("en").withSingletons(true));
    return new Piece(key, new ResolvedDocument(document, "en", found.entities(), List.of()), uses);
  }
}
