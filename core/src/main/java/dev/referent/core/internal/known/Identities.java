package dev.referent.core.internal.known;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.PersonNames;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Regrouping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Corrects an engine's links by what the user knows: who is called what, and who is speaking. */
public final class Identities {
  /** Who an entity is: a known entity, with its id, or else a speaker. */
  public record Identity(@Nullable String knownId, String name) {}

  /** The identities are by the span of a mention that has one. */
  public record Corrected(List<LinkedMention> mentions, Map<Span, Identity> identities) {}

  private final Language language;
  private final Analysis analysis;
  private final KnownNames known;
  private final List<Identity> identities = new ArrayList<>();
  private final Map<Identity, Integer> numbers = new HashMap<>();
  private final Map<Span, Integer> bySpan = new HashMap<>();
  private final Map<Integer, Phrase> describedNames = new HashMap<>();

  private Identities(Language language, Analysis analysis, KnownNames known) {
    this.language = language;
    this.analysis = analysis;
    this.known = known;
  }

  public static Corrected apply(
      Language language, Analysis analysis, KnownNames known, List<LinkedMention> mentions) {
    if (known.isEmpty() && analysis.document().turns().isEmpty()) {
      return new Corrected(mentions, Map.of());
    }
    Identities finder = new Identities(language, analysis, known);
    List<LinkedMention> all = finder.placeNames(mentions);
    SpeakerPronouns.find(language, analysis, all)
        .forEach(
            (span, speaker) ->
                finder.bySpan.computeIfAbsent(span, unplaced -> finder.ofSpeaker(speaker)));
    return finder.regroup(all);
  }

  /** Adds the names that the engine did not take for mentions, unless the mentions were given. */
  private List<LinkedMention> placeNames(List<LinkedMention> mentions) {
    Map<Integer, List<LinkedMention>> byHead =
        mentions.stream()
            .filter(mention -> !mention.phrase().coordinated())
            .collect(Collectors.groupingBy(mention -> mention.phrase().head()));
    Map<Span, LinkedMention> added = new TreeMap<>();
    for (NameFinder.Use use : NameFinder.find(language, analysis, known)) {
      int first = analysis.firstTokenOf(use.span());
      int last = analysis.lastTokenOf(use.span());
      List<LinkedMention> headedHere =
          IntStream.rangeClosed(first, last)
              .mapToObj(token -> byHead.getOrDefault(token, List.of()))
              .flatMap(List::stream)
              .filter(mention -> mention.span().contains(use.span()))
              .toList();
      Optional<LinkedMention> own =
          headedHere.stream()
              .filter(mention -> isCalled(mention, use, first, last))
              .min(Comparator.comparing(mention -> !mention.standsAlone()));
      if (own.isPresent()) {
        bySpan.put(own.get().span(), ofKnown(use.entity()));
      } else if (headedHere.isEmpty()
          && analysis.document().mentions().isEmpty()
          && isWholeName(use.span(), first, last)) {
        added.put(
            use.span(),
            new LinkedMention(
                use.span(),
                language.describe(analysis, new GivenMention(use.span(), null, MentionKind.NAME)),
                -1,
                LinkedMention.NO_PROBABILITY,
                true,
                null));
        bySpan.put(use.span(), ofKnown(use.entity()));
      }
    }
    return added.isEmpty() ? mentions : merged(mentions, added);
  }

  /** "Varga" is not the name in "Tomas Varga", but is in "Dr. Varga", unless the titles clash. */
  private boolean isCalled(LinkedMention mention, NameFinder.Use use, int first, int last) {
    Phrase phrase = mention.phrase();
    if (!phrase.isName() || (first <= phrase.headFirst() && phrase.headLast() <= last)) {
      return analysis.span(first, last).equals(use.span()) || mention.span().equals(use.span());
    }
    long otherWords =
        IntStream.rangeClosed(phrase.headFirst(), phrase.headLast())
            .filter(
                token ->
                    (token < first || token > last)
                        && !analysis.lower(token).replace(".", "").equals(phrase.name().title()))
            .count();
    return otherWords == 0
        && !PersonNames.haveRivalTitles(
            phrase, describedNames.computeIfAbsent(use.entity(), this::describeName));
  }

  private Phrase describeName(int entity) {
    String name = known.get(entity).name();
    return language.describe(
        language.analyze(Document.of(name)),
        new GivenMention(new Span(0, name.length()), null, MentionKind.NAME));
  }

  private boolean isWholeName(Span span, int first, int last) {
    return (analysis.span(first, last).equals(span) || (span.length() > 1 && first < last))
        && !continuesName(first - 1, first)
        && !continuesName(last + 1, last);
  }

  private boolean continuesName(int neighbour, int token) {
    return analysis.tag(neighbour).matches("NNPS?|NR")
        && analysis.token(neighbour).sentence() == analysis.token(token).sentence();
  }

  private static List<LinkedMention> merged(
      List<LinkedMention> mentions, Map<Span, LinkedMention> added) {
    Map<Span, LinkedMention> all = new TreeMap<>(added);
    mentions.forEach(mention -> all.put(mention.span(), mention));
    Map<Span, Integer> positions = new HashMap<>();
    all.keySet().forEach(span -> positions.put(span, positions.size()));
    return all.values().stream()
        .map(
            mention ->
                mention.antecedent() < 0
                    ? mention
                    : mention.linkedTo(
                        positions.getOrDefault(mentions.get(mention.antecedent()).span(), -1),
                        mention.probability()))
        .toList();
  }

  private int ofKnown(int entity) {
    return numberOf(new Identity(known.get(entity).id(), known.get(entity).name()));
  }

  private int ofSpeaker(String speaker) {
    KnownNames.Entry entry = known.index(language).entries().get(language.plain(speaker));
    return entry != null && entry.entity() >= 0
        ? ofKnown(entry.entity())
        : numberOf(new Identity(null, speaker));
  }

  private int numberOf(Identity identity) {
    return numbers.computeIfAbsent(
        identity,
        unseen -> {
          identities.add(identity);
          return identities.size() - 1;
        });
  }

  /**
   * What comes before an entity's first known name goes with it. A pronoun is too weak for that.
   */
  private Corrected regroup(List<LinkedMention> mentions) {
    int[] firsts = Regrouping.firsts(mentions);
    int[] places =
        mentions.stream()
            .mapToInt(mention -> bySpan.getOrDefault(mention.span(), Regrouping.UNPLACED))
            .toArray();
    for (int i = 0; i < places.length; i++) {
      if (places[firsts[i]] == Regrouping.UNPLACED && !mentions.get(i).phrase().isPronoun()) {
        places[firsts[i]] = places[i];
      }
    }
    Map<Span, Identity> placed = new HashMap<>();
    bySpan.forEach((span, number) -> placed.put(span, identities.get(number)));
    return new Corrected(Regrouping.apply(mentions, places), placed);
  }
}
