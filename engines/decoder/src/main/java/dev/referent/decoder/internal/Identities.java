package dev.referent.decoder.internal;

import dev.referent.core.Document;
import dev.referent.core.Gender;
import dev.referent.core.GivenMention;
import dev.referent.core.KnownEntity;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the user knows of one document's mentions: who is called what, and who is speaking. */
final class Identities {
  private final Language language;
  private final Analysis analysis;
  private final KnownNames known;
  private final NavigableMap<Integer, NameFinder.Use> usesByStart = new TreeMap<>();
  private final GivenSpeakers speakers;
  private final Map<String, Phrase> describedNames = new HashMap<>();

  Identities(Language language, Analysis analysis, KnownNames known, Set<Constraint> constraints) {
    this.language = language;
    this.analysis = analysis;
    this.known = constraints.contains(Constraint.KNOWN_NAMES) ? known : KnownNames.NONE;
    Set<KnownEntity> withNamesake = new HashSet<>();
    for (NameFinder.Use use : NameFinder.find(language, analysis, this.known)) {
      if (!isShortForm(use)) {
        withNamesake.remove(use.entity());
      } else if (followsAnotherName(use)) {
        withNamesake.add(use.entity());
      }
      if (!withNamesake.contains(use.entity())) {
        usesByStart.put(use.span().start(), use);
      }
    }
    boolean withSpeakers = constraints.contains(Constraint.GIVEN_SPEAKERS);
    speakers =
        new GivenSpeakers(
            language, analysis, withSpeakers ? analysis.document().turns() : List.of());
  }

  /** After "Arjun Raman", the alias "Raman" is left to the scores until Priya Raman is named. */
  private boolean isShortForm(NameFinder.Use use) {
    List<String> words = language.names().words(use.entity().name());
    return use.first() == use.last()
        && words.size() > 1
        && words.contains(analysis.lower(use.first()));
  }

  private boolean followsAnotherName(NameFinder.Use use) {
    if (!continuesName(use.first() - 1, use.first())) {
      return false;
    }
    NameGrammar grammar = language.names();
    PersonName here =
        grammar.person(analysis.lower(use.first() - 1) + " " + analysis.lower(use.first()));
    PersonName known = grammar.person(use.entity().name());
    return here.isFull()
        && here.guessed() != Gender.UNKNOWN
        && known.isFull()
        && !here.fits(known, grammar);
  }

  boolean isEmpty() {
    return usesByStart.isEmpty() && speakers.isEmpty();
  }

  @Nullable Identity of(Mentioned mention) {
    for (NameFinder.Use use : usesAtHead(mention.span(), mention.phrase())) {
      if (isCalled(mention.span(), mention.phrase(), use)) {
        return Identity.of(use.entity());
      }
    }
    return speaker(mention.span(), mention.phrase(), mention.standsAlone());
  }

  /** Who says the phrase, if it is a he or she in a turn and cannot mean that person. */
  @Nullable Identity speakerOf(Phrase phrase) {
    return speakers.isEmpty()
            || !Constraint.isHeOrShe(phrase)
            || speakers.speaksOfNamesake(phrase.head())
        ? null
        : identity(speakers.speakerAt(phrase.head()));
  }

  /**
   * Fills in the identities, with one mention for each use of a name. Returns the uses and labels
   * that the engine did not take for mentions, unless the mentions were given.
   */
  List<LinkedMention> identifyAll(List<LinkedMention> mentions, Map<Span, Identity> identified) {
    Map<Span, List<LinkedMention>> byUse = new HashMap<>();
    for (LinkedMention mention : mentions) {
      Identity speaker = speaker(mention.span(), mention.phrase(), mention.standsAlone());
      if (speaker != null) {
        identified.put(mention.span(), speaker);
      }
      usesAtHead(mention.span(), mention.phrase())
          .forEach(
              use -> byUse.computeIfAbsent(use.span(), none -> new ArrayList<>()).add(mention));
    }
    Set<Span> found = mentions.stream().map(LinkedMention::span).collect(Collectors.toSet());
    List<LinkedMention> missed = new ArrayList<>();
    for (NameFinder.Use use : usesByStart.values()) {
      List<LinkedMention> headedHere = byUse.getOrDefault(use.span(), List.of());
      headedHere.stream()
          .filter(mention -> isCalled(mention.span(), mention.phrase(), use))
          .min(Comparator.comparing(mention -> !mention.standsAlone()))
          .ifPresent(own -> identified.put(own.span(), Identity.of(use.entity())));
      if (headedHere.isEmpty() && analysis.document().mentions().isEmpty() && isWholeName(use)) {
        identified.put(use.span(), Identity.of(use.entity()));
        if (!found.contains(use.span())) {
          missed.add(LinkedMention.unlinked(use.span(), asName(analysis, use.span())));
        }
      }
    }
    for (Span label : speakers.labels()) {
      if (analysis.document().mentions().isEmpty()
          && !found.contains(label)
          && !identified.containsKey(label)) {
        Phrase phrase = language.describe(analysis, GivenMention.of(label));
        Optional.ofNullable(speaker(label, phrase, true))
            .ifPresent(speaker -> identified.put(label, speaker));
        missed.add(LinkedMention.unlinked(label, phrase));
      }
    }
    return missed;
  }

  private @Nullable Identity speaker(Span span, Phrase phrase, boolean standsAlone) {
    return identity(speakers.meantBy(span, phrase, standsAlone));
  }

  private @Nullable Identity identity(@Nullable String speaker) {
    return speaker == null ? null : called(speaker);
  }

  /** The known entity of that name, or else just the name. */
  Identity called(String speaker) {
    KnownNames.Bearer bearer = known.bearerOf(language, language.plain(speaker));
    return bearer == null || bearer.entity() == null
        ? new Identity(null, speaker)
        : Identity.of(bearer.entity());
  }

  private List<NameFinder.Use> usesAtHead(Span span, Phrase phrase) {
    if (usesByStart.isEmpty() || phrase.coordinated()) {
      return List.of();
    }
    Span head = analysis.token(phrase.head()).span();
    return usesByStart.headMap(head.end(), false).descendingMap().values().stream()
        .takeWhile(use -> use.span().end() > head.start())
        .filter(use -> span.contains(use.span()))
        .toList();
  }

  /** "Varga" is not the name in "Tomas Varga", but is in "Dr. Varga", unless the titles clash. */
  private boolean isCalled(Span span, Phrase phrase, NameFinder.Use use) {
    if (!phrase.isName()
        || (use.first() <= phrase.headFirst() && phrase.headLast() <= use.last())) {
      return analysis.span(use.first(), use.last()).equals(use.span()) || span.equals(use.span());
    }
    return IntStream.rangeClosed(phrase.headFirst(), phrase.headLast())
            .filter(token -> token < use.first() || token > use.last())
            .allMatch(token -> analysis.lower(token).replace(".", "").equals(phrase.name().title()))
        && !PersonNames.haveRivalTitles(
            phrase,
            describedNames.computeIfAbsent(
                use.entity().name(),
                name -> asName(language.analyze(Document.of(name)), new Span(0, name.length()))));
  }

  private Phrase asName(Analysis text, Span span) {
    return language.describe(text, new GivenMention(span, null, MentionKind.NAME));
  }

  private boolean isWholeName(NameFinder.Use use) {
    return (analysis.span(use.first(), use.last()).equals(use.span())
            || (use.span().length() > 1 && use.first() < use.last()))
        && !continuesName(use.first() - 1, use.first())
        && !continuesName(use.last() + 1, use.last());
  }

  private boolean continuesName(int neighbour, int token) {
    return language.isNameTag(analysis.tag(neighbour))
        && analysis.token(neighbour).sentence() == analysis.token(token).sentence();
  }
}
