package dev.referent.decoder.internal;

import dev.referent.core.Explanation;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.engine.Speech;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.cast.Cast;
import dev.referent.decoder.internal.speech.Dialogue;
import dev.referent.decoder.internal.speech.Narrator;
import dev.referent.decoder.internal.speech.Questions;
import dev.referent.decoder.internal.speech.QuotedPronouns;
import dev.referent.decoder.internal.speech.SpeakerModel;
import dev.referent.decoder.internal.speech.Strangers;
import dev.referent.decoder.internal.speech.Utterances;
import dev.referent.learning.internal.Calibration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The end of decoding: moves the mentions that a constraint places. That waits for the last
 * mention, since a speaker may be named after the speech.
 */
public final class Settlement {
  private final Language language;
  private final Analysis analysis;
  private final Set<Constraint> constraints;
  private final List<LinkedMention> placed;
  private final Map<Span, Constraint> movedBy = new HashMap<>();
  private List<LinkedMention> mentions;
  private @Nullable Dialogue latestDialogue;

  Settlement(
      Language language,
      Analysis analysis,
      Set<Constraint> constraints,
      List<LinkedMention> placed) {
    this.language = language;
    this.analysis = analysis;
    this.constraints = constraints;
    this.placed = placed;
    mentions = placed;
  }

  /** For an engine whose own decoding is its method: only what the user knows corrects it. */
  public static Links ofOwnDecoding(
      Language language, Analysis analysis, Links links, LinkOptions options) {
    Set<Constraint> constraints = Constraint.inForce(options);
    constraints.retainAll(Set.of(Constraint.KNOWN_NAMES, Constraint.GIVEN_SPEAKERS));
    Identities identities = new Identities(language, analysis, options.known(), constraints);
    return new Settlement(language, analysis, constraints, links.mentions())
        .finish(identities, options, links.explanations(), null);
  }

  void partContrasts(Calibration calibration, double threshold) {
    if (constraints.contains(Constraint.CONTRASTS) && !mentions.isEmpty()) {
      replace(
          new Partings(mentions, Contrasts.in(language, analysis, mentions))
              .decode(calibration, threshold),
          i -> Constraint.CONTRASTS);
    }
  }

  void followCues() {
    if (constraints.contains(Constraint.DEFINED_TERMS)) {
      move(DefinedTerms.places(language, analysis, mentions), i -> Constraint.DEFINED_TERMS);
    }
    if (constraints.contains(Constraint.FORMER_AND_LATTER)) {
      move(Pairs.places(language.cues(), analysis, mentions), i -> Constraint.FORMER_AND_LATTER);
    }
    if (constraints.contains(Constraint.OPENING_PRONOUN)) {
      move(Openings.places(analysis, mentions), i -> Constraint.OPENING_PRONOUN);
    }
    if (constraints.contains(Constraint.PET_NAMES) && !Cast.isDue(analysis)) {
      move(PetNames.places(language.names(), analysis, mentions), i -> Constraint.PET_NAMES);
    }
    if (constraints.contains(Constraint.SPELLINGS)) {
      move(Spellings.places(mentions), i -> Constraint.SPELLINGS);
    }
    if (constraints.contains(Constraint.SECTION_TOPIC)) {
      move(SectionTopics.places(analysis, mentions), i -> Constraint.SECTION_TOPIC);
    }
  }

  /** A link that a rule has made or broken since the first decoding stands. */
  void settleCast(Calibration calibration, double threshold) {
    if (constraints.contains(Constraint.CAST)) {
      List<LinkedMention> leaning =
          mentions.stream()
              .map(each -> isPlacedByRule(each) ? onItsLinkAlone(each) : each)
              .toList();
      replace(
          new Cast(language, analysis, leaning, calibration, threshold).decode(),
          i -> Constraint.CAST);
    }
  }

  void linkPlurals(double threshold, Map<Integer, Membership> groups) {
    if (constraints.contains(Constraint.PLURAL_PRONOUN)) {
      replace(LoosePlurals.linked(mentions, threshold, groups), i -> Constraint.PLURAL_PRONOUN);
    }
  }

  private boolean isPlacedByRule(LinkedMention mention) {
    return movedBy.getOrDefault(mention.span(), Constraint.CONTRASTS) != Constraint.CONTRASTS;
  }

  private LinkedMention onItsLinkAlone(LinkedMention mention) {
    return mention.leaningOn(
        mention.antecedent() < 0
            ? Leaning.NONE
            : Leaning.onlyOn(mentions.get(mention.antecedent()).span()));
  }

  Links finish(
      Identities identities,
      LinkOptions options,
      List<Explanation> explanations,
      @Nullable Map<Integer, Membership> found) {
    String narrator = options.narrator().orElse(null);
    if (constraints.contains(Constraint.NARRATOR)) {
      move(new Narrator(analysis, mentions).asOne(), i -> Constraint.NARRATOR);
    }
    if (narrator != null) {
      move(new Narrator(analysis, mentions).asNamed(language, narrator), i -> Constraint.NARRATOR);
    }
    List<Speech> speeches =
        analysis.quotations().isEmpty() ? List.of() : attribute(narrator == null);
    Map<Span, Identity> identified = new HashMap<>(identify(identities));
    if (constraints.contains(Constraint.SPEAKER_AND_THIRD_PERSON) && !identified.isEmpty()) {
      partFromSpeakers(identities, identified);
    }
    if (narrator != null) {
      new Narrator(analysis, mentions)
          .first()
          .ifPresent(first -> identified.put(first, identities.called(narrator)));
    }
    Map<Span, List<Span>> groups =
        constraints.contains(Constraint.GROUPS) ? group(found) : Map.of();
    Set<Span> parties = speeches.stream().flatMap(Speech::parties).collect(Collectors.toSet());
    mentions =
        mentions.stream()
            .map(each -> parties.contains(each.span()) ? each.standingAlone() : each)
            .toList();
    return new Links(mentions, explained(explanations), identified, groups, speeches);
  }

  /** Each name that is found changes who is called in a speech, so the speeches are read again. */
  private List<Speech> attribute(boolean findNarrator) {
    Analysis spoken = Utterances.only(language, analysis, SpeakerModel.bundled().speech());
    if (findNarrator && constraints.contains(Constraint.NARRATOR)) {
      new Narrator(analysis, mentions)
          .asCalledIn(() -> dialogue(spoken))
          .ifPresent(places -> move(places, i -> Constraint.NARRATOR));
    }
    if (constraints.contains(Constraint.CAST) && Cast.isDue(analysis)) {
      Strangers.asCalledIn(dialogue(spoken))
          .ifPresent(places -> move(places, i -> Constraint.CAST));
    }
    Dialogue dialogue = dialogue(spoken);
    if (constraints.contains(Constraint.QUOTED_SPEAKER)) {
      move(QuotedPronouns.places(dialogue), i -> Constraint.QUOTED_SPEAKER);
    }
    return dialogue.speeches();
  }

  private Dialogue dialogue(Analysis spoken) {
    if (latestDialogue == null) {
      latestDialogue =
          new Dialogue(new Questions(language, spoken, mentions), SpeakerModel.bundled());
    }
    return latestDialogue;
  }

  private Map<Span, List<Span>> group(@Nullable Map<Integer, Membership> found) {
    Groups groups =
        new Groups(
            mentions,
            found == null
                ? new NamedPairs(language, analysis, mentions)::before
                : Groups.moved(found, placed, mentions));
    move(groups.places, i -> Constraint.GROUPS);
    Coordinations.members(analysis, mentions).forEach(groups.members::putIfAbsent);
    mentions = groups.marked(mentions);
    return groups.members;
  }

  /**
   * What comes before an entity's first known name goes with it. A pronoun is too weak for that.
   */
  private Map<Span, Identity> identify(Identities identities) {
    if (identities.isEmpty()) {
      return Map.of();
    }
    Map<Span, Identity> identified = new HashMap<>();
    insert(identities.identifyAll(mentions, identified));
    List<Identity> distinct = new ArrayList<>();
    Map<Identity, Integer> numbers = new HashMap<>();
    int[] firsts = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    for (int i = 0; i < places.length; i++) {
      Identity identity = identified.get(mentions.get(i).span());
      if (identity != null) {
        if (numbers.putIfAbsent(identity, distinct.size()) == null) {
          distinct.add(identity);
        }
        places[i] = numbers.getOrDefault(identity, Regrouping.UNPLACED);
        if (places[firsts[i]] == Regrouping.UNPLACED && !mentions.get(i).phrase().isPronoun()) {
          places[firsts[i]] = places[i];
        }
      }
    }
    move(
        places,
        i ->
            distinct.get(places[i]).knownId() == null || mentions.get(i).phrase().isPronoun()
                ? Constraint.GIVEN_SPEAKERS
                : Constraint.KNOWN_NAMES);
    return identified;
  }

  /**
   * An entity may turn out to be the speaker only after one of its turn's pronouns has joined it.
   */
  private void partFromSpeakers(Identities identities, Map<Span, Identity> identified) {
    int[] firsts = Regrouping.firsts(mentions);
    Map<Integer, Identity> byEntity = new HashMap<>();
    for (int i = 0; i < firsts.length; i++) {
      byEntity.putIfAbsent(firsts[i], identified.get(mentions.get(i).span()));
    }
    int[] places = firsts.clone();
    for (int i = 0; i < places.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      Identity identity = byEntity.get(firsts[i]);
      int antecedent = mentions.get(i).antecedent();
      if (identity != null && identity.equals(identities.speakerOf(phrase))) {
        places[i] =
            antecedent >= 0 && places[antecedent] != firsts[i]
                ? places[antecedent]
                : places.length + i;
      }
    }
    move(places, i -> Constraint.SPEAKER_AND_THIRD_PERSON);
  }

  private void insert(List<LinkedMention> added) {
    List<LinkedMention> before = mentions;

    List<LinkedMention> all =
        Stream.concat(before.stream(), added.stream())
            .sorted(Comparator.comparing(LinkedMention::span))
            .toList();
    Map<Span, Integer> positions = LinkedMention.positions(all);
    mentions =
        all.stream()
            .map(
                mention ->
                    mention.antecedent() < 0
                        ? mention
                        : mention.linkedTo(
                            positions.getOrDefault(before.get(mention.antecedent()).span(), -1),
                            mention.probability()))
            .toList();
  }

  private void move(int[] places, IntFunction<Constraint> cause) {
    replace(Regrouping.apply(mentions, places), cause);
  }

  private void replace(List<LinkedMention> moved, IntFunction<Constraint> cause) {
    for (int i = 0; i < moved.size(); i++) {
      if (moved.get(i).antecedent() != mentions.get(i).antecedent()) {
        movedBy.put(moved.get(i).span(), cause.apply(i));
      }
    }
    mentions = moved;
    latestDialogue = null;
  }

  /** Each takes its antecedent from the final links, so it cannot disagree with the entities. */
  private List<Explanation> explained(List<Explanation> recorded) {
    if (recorded.isEmpty()) {
      return recorded;
    }
    Map<Span, Explanation> bySpan = new HashMap<>();
    recorded.forEach(explanation -> bySpan.put(explanation.mention(), explanation));
    return LinkedMention.clusters(mentions).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(LinkedMention::span))
        .<Explanation>map(
            mention -> {
              Explanation scored =
                  bySpan.getOrDefault(mention.span(), new Reasons(mention.span(), 0, List.of()));
              return new Reasons(
                  mention.span(),
                  mention.antecedent() < 0
                      ? Optional.empty()
                      : Optional.of(mentions.get(mention.antecedent()).span()),
                  Optional.ofNullable(movedBy.get(mention.span())).map(Constraint::label),
                  scored.newEntityScore(),
                  scored.rivals(),
                  scored.scale());
            })
        .toList();
  }
}
