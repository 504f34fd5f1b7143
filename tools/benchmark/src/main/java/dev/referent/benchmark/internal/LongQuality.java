package dev.referent.benchmark.internal;

import dev.referent.Resolver;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.formats.internal.Corpora;
import dev.referent.languages.internal.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Whether people stay apart in a long document, and stay themselves. Arguments: a split of LitBank,
 * a corpus of unrelated text, and a system or a model's file.
 */
public final class LongQuality {
  private static final int UNRELATED_TOKENS = 50_000;
  private static final Pattern FIRST_OR_SECOND_PERSON =
      Pattern.compile(
          "(?i)I|me|my|mine|myself|we|us|ours?|ourselves|you|yours?|yourself|yourselves|thou|thee|thy");

  private final Resolver resolver;
  private final List<LabelledDocument> excerpts;

  private LongQuality(Resolver resolver, List<LabelledDocument> excerpts) {
    this.resolver = resolver;
    this.excerpts = excerpts;
  }

  public static void main(String[] arguments) {
    Path model = Path.of(arguments[2]);
    Resolver.Builder builder =
        Files.isRegularFile(model)
            ? Resolver.builder().model(model)
            : Systems.named("en", arguments[2]);
    try (Resolver resolver = builder.scheme("litbank").build()) {
      LongQuality check = new LongQuality(resolver, Corpora.read(Path.of(arguments[0])));
      check.joined();
      String prose = Texts.of(Path.of(arguments[1]));
      check.parted("\n\n" + Texts.repeated(i -> prose, UNRELATED_TOKENS) + ".\n\n");
    }
  }

  private void joined() {
    NavigableMap<Integer, Integer> excerptAt = new TreeMap<>();
    Set<Span> names = new HashSet<>();
    StringBuilder text = new StringBuilder();
    for (LabelledDocument excerpt : excerpts) {
      int offset = text.length();
      excerptAt.put(offset, excerptAt.size());
      characters(excerpt).forEach(spans -> spans.forEach(span -> names.add(shifted(span, offset))));
      text.append(excerpt.document().text()).append("\n\n");
    }
    int people = 0;
    List<Set<String>> merged = new ArrayList<>();
    int namesakes = 0;
    int links = 0;
    int crossing = 0;
    for (Entity entity : resolver.resolve(text.toString()).entities()) {
      List<Mention> mentions =
          entity.mentions().stream()
              .filter(mention -> !FIRST_OR_SECOND_PERSON.matcher(mention.text()).matches())
              .toList();
      Map<Integer, Set<String>> namesByExcerpt = new TreeMap<>();
      for (int i = 0; i < mentions.size() && entity.type() == EntityType.PERSON; i++) {
        Integer excerpt = excerptAt.floorKey(mentions.get(i).start());
        if (i > 0) {
          links++;
          crossing += mentions.get(i - 1).start() < excerpt ? 1 : 0;
        }
        if (names.contains(mentions.get(i).span())) {
          namesByExcerpt
              .computeIfAbsent(excerpt, unseen -> new TreeSet<>())
              .add(mentions.get(i).text());
        }
      }
      people += namesByExcerpt.isEmpty() ? 0 : 1;
      if (namesByExcerpt.size() > 1) {
        namesakes +=
            namesByExcerpt.values().iterator().next().stream()
                    .anyMatch(
                        name ->
                            namesByExcerpt.values().stream().allMatch(own -> own.contains(name)))
                ? 1
                : 0;
        merged.add(
            namesByExcerpt.values().stream()
                .flatMap(Set::stream)
                .collect(Collectors.toCollection(TreeSet::new)));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "joined: %d of %d links between people cross excerpts; %d of %d named people have names from two, %d of them exact namesakes: %s%n",
        crossing,
        links,
        merged.size(),
        people,
        namesakes,
        merged);
  }

  private void parted(String unrelated) {
    int linked = 0;
    List<String> lost = new ArrayList<>();
    for (LabelledDocument excerpt : excerpts) {
      String text = excerpt.document().text();
      List<List<Span>> sentences = excerpt.document().sentences().orElseThrow();
      int middle = sentences.get(sentences.size() / 2).get(0).start();
      Map<Span, Integer> whole = entities(text);
      Map<Span, Integer> parted =
          entities(text.substring(0, middle) + unrelated + text.substring(middle));
      for (List<Span> names : characters(excerpt)) {
        if (areLinkedAcross(names, middle, 0, whole)) {
          linked++;
          if (!areLinkedAcross(names, middle, unrelated.length(), parted)) {
            lost.add(text.substring(names.get(0).start(), names.get(0).end()));
          }
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "parted: %d of %d characters stay linked; lost: %s%n",
        linked - lost.size(),
        linked,
        lost);
  }

  private static boolean areLinkedAcross(
      List<Span> names, int middle, int gap, Map<Span, Integer> entities) {
    Set<Integer> before =
        names.stream()
            .filter(name -> name.start() < middle)
            .map(entities::get)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return names.stream()
        .filter(name -> name.start() >= middle)
        .map(name -> entities.get(shifted(name, gap)))
        .anyMatch(before::contains);
  }

  private Map<Span, Integer> entities(String text) {
    Map<Span, Integer> entities = new HashMap<>();
    resolver
        .resolve(text)
        .entities()
        .forEach(
            entity ->
                entity.mentions().forEach(mention -> entities.put(mention.span(), entity.id())));
    return entities;
  }

  /** The names of each gold entity that has a person's name among them. */
  private static List<List<Span>> characters(LabelledDocument excerpt) {
    Language english = Languages.bundled("en");
    Analysis analysis = english.analyze(excerpt.document());
    List<List<Span>> characters = new ArrayList<>();
    for (LabelledEntity entity : excerpt.entities()) {
      List<Phrase> names =
          entity.mentions().stream()
              .map(mention -> english.describe(analysis, GivenMention.of(mention.span())))
              .filter(Phrase::isName)
              .toList();
      if (names.stream().anyMatch(Phrase::isPersonsName)) {
        characters.add(
            names.stream().map(name -> analysis.span(name.first(), name.last())).toList());
      }
    }
    return characters;
  }

  private static Span shifted(Span span, int by) {
    return new Span(span.start() + by, span.end() + by);
  }
}
