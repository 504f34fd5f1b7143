package dev.referent.weights.internal;

import dev.referent.Linker;
import dev.referent.Resolver;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.formats.internal.Corpora;
import dev.referent.linking.internal.Linking;
import dev.referent.weights.internal.ShuffledArticles.Piece;
import dev.referent.weights.internal.ShuffledArticles.Thing;
import dev.referent.weights.internal.ShuffledArticles.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * B-cubed over the names of shuffled articles. Arguments: a split of Re-DocRED, and perhaps a
 * model.
 */
public final class LinkQuality {
  private static final int SENTENCES_A_PARAGRAPH = 3;

  /** A name, and the entity that a system gives it. */
  private record Linked(Use use, Object entity) {}

  private LinkQuality() {}

  public static void main(String[] arguments) {
    List<LabelledDocument> articles = Corpora.read(Path.of(arguments[0]));
    try (Resolver resolver = Weights.resolver(arguments, 1).build()) {
      for (int sentences : List.of(1, SENTENCES_A_PARAGRAPH)) {
        List<Piece> pieces = ShuffledArticles.of(articles, article -> sentences, resolver);
        System.out.printf(Locale.ROOT, "%d pieces of %d sentence(s)%n", pieces.size(), sentences);
        report(pieces, linking -> linking.link(Linker.DEFAULT_CONFIDENCE));
      }
    }
  }

  static void report(List<Piece> pieces, Function<Linking, List<LinkedEntity>> link) {
    Linking linking = new Linking();
    pieces.forEach(piece -> linking.add(piece.key(), piece.resolution(), span -> span));
    Map<Map.Entry<String, Span>, Object> ids = new HashMap<>();
    for (LinkedEntity entity : link.apply(linking)) {
      entity
          .documents()
          .forEach(
              in -> in.spans().forEach(span -> ids.put(Map.entry(in.docKey(), span), entity.id())));
    }
    List<Linked> linked = new ArrayList<>();
    for (Piece piece : pieces) {
      piece
          .uses()
          .forEach(
              (span, use) ->
                  linked.add(
                      new Linked(
                          use, ids.getOrDefault(Map.entry(piece.key(), span), linked.size()))));
    }
    Map<String, List<Linked>> systems = new LinkedHashMap<>();
    systems.put(
        "equal strings",
        linked.stream().map(each -> new Linked(each.use, each.use.text())).toList());
    systems.put("link", linked);
    systems.put(
        "labels, joined by fullest name",
        linked.stream().map(each -> new Linked(each.use, each.use.thing().longest())).toList());
    score("one thing in several articles is not judged", systems, Thing::mayBe);
    score("one thing in several articles counts as several", systems, Thing::equals);
  }

  private static void score(
      String heading, Map<String, List<Linked>> systems, BiPredicate<Thing, Thing> allowed) {
    System.out.println("  " + heading);
    double baseline = Double.NaN;
    for (Map.Entry<String, List<Linked>> system : systems.entrySet()) {
      List<Linked> all = system.getValue();
      Map<Object, List<Linked>> entities =
          all.stream().collect(Collectors.groupingBy(Linked::entity));
      Map<Thing, Long> sizes =
          all.stream()
              .collect(Collectors.groupingBy(each -> each.use.thing(), Collectors.counting()));
      double precision = 0;
      double recall = 0;
      for (Linked each : all) {
        Thing own = each.use.thing();
        List<Linked> entity = entities.getOrDefault(each.entity, List.of());
        double right = entity.stream().filter(other -> other.use.thing().equals(own)).count();
        long wrong = entity.stream().filter(other -> !allowed.test(own, other.use.thing())).count();
        precision += right / (right + wrong) / all.size();
        recall += right / sizes.getOrDefault(own, 1L) / all.size();
      }
      double f1 = 2 * precision * recall / (precision + recall);
      baseline = Double.isNaN(baseline) ? 1 - f1 : baseline;
      System.out.printf(
          Locale.ROOT,
          "    %-32s P %.1f  R %.1f  F1 %.1f  errors cut by %.0f%%%n",
          system.getKey(),
          100 * precision,
          100 * recall,
          100 * f1,
          100 * (1 - (1 - f1) / baseline));
    }
  }
}
