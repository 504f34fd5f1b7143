package dev.referent.rewriting.internal;

import dev.referent.core.DroppedSubject;
import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.GivenMention;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.Doubt;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.Languages;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which mentions of the prose to name. The grammars do the wording. */
final class Changes {
  // From this confidence on, a link outweighs a parse that takes "it" for an empty one.
  private static final double SURER_THAN_THE_PARSER = 0.93;

  private final Basis basis;
  private final Analysis analysis;
  private final RewriteOptions options;
  private final Grammar grammar;
  private final Repetitions repetitions;
  private final ShortNames shortNames;
  private final Voices voices;
  private final StandIns standIns;
  private final Namings namings;
  private final boolean chunked;
  private final List<DroppedSubject> dropped;
  private final BitSet protectedByUser = new BitSet();
  private final List<Chain> chains = new ArrayList<>();

  Changes(Resolution resolution, RewriteOptions options) {
    this.options = options;
    chunked = !options.chunks().isEmpty();
    dropped = resolution.dropped();
    basis = Basis.of(resolution);
    analysis = basis.analysis();
    grammar =
        Languages.named(resolution.language())
            .grammar(basis.language(), basis.structure(), analysis);
    for (Span span :
        options.protectedSpans().stream()
            .map(basis.structure().origin().offsets()::fromSource)
            .sorted()
            .toList()) {
      // From where the earlier ones end, so that no stretch is filled twice.
      protectedByUser.set(
          Math.min(span.end(), Math.max(span.start(), protectedByUser.length())), span.end());
    }
    Set<String> speakers =
        analysis.document().turns().stream()
            .map(turn -> turn.speaker().strip())
            .collect(Collectors.toSet());
    for (Entity entity : resolution.entities()) {
      boolean namedByUser = entity.knownId().isPresent() || speakers.contains(entity.name());
      chains.add(new Chain(entity, basis, grammar, namedByUser));
    }
    repetitions = new Repetitions(analysis, grammar);
    shortNames = new ShortNames(basis.language(), analysis, grammar, repetitions);
    voices = new Voices(basis.language(), analysis);
    standIns =
        new StandIns(basis.language(), analysis, voices, options.confidenceFor(analysis.size()));
    namings =
        new Namings(
            basis,
            grammar,
            voices,
            chains,
            chunked,
            (place, naming) -> target(place, naming).isPresent());
  }

  List<Change> all() {
    Fillings fillings = new Fillings(analysis, grammar, voices, namings, options);
    return Stream.concat(
            chains.stream().filter(this::mayChange).flatMap(chain -> changes(chain).stream()),
            dropped.stream()
                .flatMap(subject -> fillings.fill(subject, chains.get(subject.entity())).stream())
                .filter(change -> change.edits().stream().allMatch(this::isInsertionAllowed)))
        .toList();
  }

  /** It covers no character, so the one after it is asked too. */
  private boolean isInsertionAllowed(Edit edit) {
    Span next = new Span(edit.span().start(), edit.span().start() + 1);
    return isAllowed(edit) && isAllowed(new Edit(next, edit.replacement(), edit.entity()));
  }

  List<Chain> chains() {
    return chains;
  }

  /** Most entities have nothing to replace, and naming them is much of the work. */
  private boolean mayChange(Chain chain) {
    return chunked
        || IntStream.range(0, chain.entity().mentions().size())
            .anyMatch(i -> isProForm(chain.phrase(i)) || isAsked(new Place(chain, i)));
  }

  private List<Change> changes(Chain chain) {
    List<Change> changes = new ArrayList<>();
    Source nearest = null;
    for (int i = 0; i < chain.entity().mentions().size(); i++) {
      Interruption.check();
      Place place = standIns.orName(new Place(chain, i));
      Naming naming = namings.at(place).orElse(null);
      if (naming == null) {
        continue;
      }
      Span mention = chain.entity().mentions().get(i).span();
      Source copy = naming.source();
      if (place.standIn() == null) {
        nearest =
            copy == null ? null : chain.copyAt(i, copy).orElse(nearest == null ? copy : nearest);
        copy = nearest;
      }
      int id = chain.entity().id();
      double confidence = place.confidence();
      List<Edit> edits =
          edits(place, naming).stream()
              .map(edit -> new Edit(edit.span(), edit.replacement(), id, confidence))
              .toList();
      if (!edits.isEmpty() && edits.stream().allMatch(this::isAllowed)) {
        changes.add(new Change(mention, id, edits, namings.copied(chain, naming, copy)));
      } else if (chunked && chain.identifies(i)) {
        changes.add(new Change(mention, id, List.of(), List.of()));
      }
    }
    return changes;
  }

  List<Unresolved> unresolved(Doubts doubts) {
    List<Mention> lone = doubts.lone();
    for (Chain chain : chains) {
      List<Mention> mentions = chain.entity().mentions();
      int[] nameable =
          IntStream.range(0, mentions.size())
              .filter(i -> couldBeNamed(chain.phrase(i), mentions.get(i)))
              .toArray();
      boolean nameless = nameable.length > 0 && namings.at(new Place(chain, 0)).isEmpty();
      for (int i : nameable) {
        Mention mention = mentions.get(i);
        if (nameless || !isSure(standIns.orName(new Place(chain, i)))) {
          doubts.add(
              mention,
              nameless
                  ? List.of()
                  : List.of(new Doubt.Chance(chain.entity().id(), chain.confidence(i))));
        }
      }
    }
    for (Mention mention : lone) {
      if (couldBeNamed(
          basis.language().describe(analysis, GivenMention.of(mention.span())), mention)) {
        doubts.add(mention, List.of());
      }
    }
    return doubts.unresolved();
  }

  private boolean couldBeNamed(Phrase phrase, Mention mention) {
    return isProForm(phrase)
        && grammar
            .replaceable(phrase, true)
            .filter(
                span ->
                    mention.span().contains(span) && isAllowed(new Edit(span, mention.text(), 0)))
            .isPresent();
  }

  /** Whether it is of those that are replaced without being asked for. */
  private boolean isProForm(Phrase phrase) {
    return (phrase.isPronoun() && phrase.pronoun().person() == 3) || isPointer(phrase);
  }

  private boolean isPointer(Phrase phrase) {
    Cues.Pointer pointer = basis.language().cues().pointer(analysis, phrase);
    return pointer.picksOne() || (pointer == Cues.Pointer.BOTH && phrase.isPronoun());
  }

  private boolean isAllowed(Edit edit) {
    return basis.structure().admits(edit)
        && protectedByUser.get(edit.span().start(), edit.span().end()).isEmpty()
        && !isSlashAt(edit.span().start() - 1)
        && !isSlashAt(edit.span().end());
  }

  /** A word beside one is part of a path or an address, or is one of two alternatives. */
  private boolean isSlashAt(int offset) {
    String text = analysis.document().text();
    return text.startsWith("/", offset) || text.startsWith("\\", offset);
  }

  private List<Edit> edits(Place place, Naming naming) {
    Phrase phrase = place.phrase();
    int entity = place.chain().entity().id();
    boolean replace = options.style() == RewriteStyle.REPLACE;
    Span span = target(place, naming).orElse(null);
    if (span != null) {
      return replace
          ? grammar.replace(phrase, span, naming, entity)
          : annotated(span, naming.words(), entity);
    }
    Span shortName = chunked && isSure(place) ? shortNames.at(place, naming).orElse(null) : null;
    if (shortName == null) {
      return List.of();
    }
    String words = shortNames.inFull(phrase, naming, replace);
    return replace
        ? List.of(new Edit(shortName, words, entity))
        : annotated(shortName, words, entity);
  }

  private List<Edit> annotated(Span span, String name, int entity) {
    String typed = analysis.document().text().substring(span.start(), span.end());
    return List.of(new Edit(span, typed + grammar.annotation(name), entity));
  }

  private boolean isAsked(Place place) {
    Phrase phrase = place.phrase();
    return phrase.isPronoun()
        ? options.speakers()
            && analysis.turnAt(phrase.head()) >= 0
            && phrase.agreement().number() != GrammaticalNumber.PLURAL
        : (options.descriptions() || chunked || grammar.standsForName(phrase))
            && (!phrase.isName() || place.chain().isRole(place.mention()))
            && !place.chain().identifies(place.mention());
  }

  private Optional<Span> target(Place place, Naming naming) {
    Mention mention = place.chain().entity().mentions().get(place.mention());
    Phrase phrase = place.phrase();
    boolean wanted = isProForm(phrase) || (naming.isName() && isAsked(place));
    Source source = naming.source();
    if (!wanted
        || !isSure(place)
        || repetitions.wouldRepeat(place.chain(), place.mention(), naming)
        || (source != null && !voices.canCopy(source, phrase))) {
      return Optional.empty();
    }
    // A mention that is only part of a word, as 他 may be of 吉他, has a longer phrase than itself.
    return grammar
        .replaceable(phrase, place.confidence() < SURER_THAN_THE_PARSER)
        .filter(mention.span()::contains);
  }

  private boolean isSure(Place place) {
    return place.confidence() >= options.confidenceFor(analysis.size())
        && (place.standIn() != null || !place.chain().disagrees(place.mention()));
  }
}
