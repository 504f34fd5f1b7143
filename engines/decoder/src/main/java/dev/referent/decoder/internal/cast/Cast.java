package dev.referent.decoder.internal.cast;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.GenderTally;
import dev.referent.decoder.internal.Regrouping;
import dev.referent.decoder.internal.Rival;
import dev.referent.decoder.internal.speech.Narrator;
import dev.referent.decoder.internal.speech.Replies;
import dev.referent.learning.internal.Calibration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a long document again, with its people settled first. A name goes to its bearer whatever
 * it was linked to, and any other mention to the entity that its antecedents now make likeliest.
 */
public final class Cast {
  private static final int LONG_DOCUMENT = 3000;
  private static final int LONG_STORY = 1500;
  private static final int QUOTATIONS_OF_A_STORY = 3;

  private static final double SURE = 0.5;
  private static final double SURE_OF_AN_EPITHET = 0.8;
  private static final int MOST_EPITHETS = 3;
  private static final int RECENT_TOKENS = 300;
  private static final int LONGEST_SCENE = 4000;

  /** An entity so far. One without a person has no name of the cast. */
  private static final class Chain {
    final int number;
    @Nullable Person person;
    @Nullable Chain joined;
    boolean narrator;
    final GenderTally told = new GenderTally();

    Chain(int number) {
      this.number = number;
    }

    Chain current() {
      return joined == null ? this : joined;
    }
  }

  private record Option(Chain chain, int antecedent, double probability) {}

  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Map<Span, Integer> positions;
  private final Calibration calibration;
  private final double threshold;
  private final Forms forms;
  private final Map<Integer, List<Integer>> partners;
  private final List<Chain> chains = new ArrayList<>();
  private final Map<Person, Chain> byPerson = new HashMap<>();
  private final Map<Person, Integer> lastNamedApart = new HashMap<>();
  private @Nullable Person narrator;

  /** A mention that a rule has linked leans on that antecedent alone. */
  public Cast(
      Language language,
      Analysis analysis,
      List<LinkedMention> mentions,
      Calibration calibration,
      double threshold) {
    this.analysis = analysis;
    this.mentions = mentions;
    positions = LinkedMention.positions(mentions);
    this.calibration = calibration;
    this.threshold = threshold;
    forms = new Forms(language, analysis, mentions, positions);
    partners = Replies.partners(language, analysis, mentions);
    new Roster(forms.byName.values(), language.names());
  }

  /** In a shorter document, the engine's links are better than the counts of a few names. */
  public static boolean isDue(Analysis analysis) {
    return analysis.size()
        >= (analysis.quotations().size() >= QUOTATIONS_OF_A_STORY ? LONG_STORY : LONG_DOCUMENT);
  }

  /** The mentions with their new links. */
  public List<LinkedMention> decode() {
    List<LinkedMention> linked = new ArrayList<>(mentions.size());
    for (int i = 0; i < mentions.size(); i++) {
      Interruption.check();
      LinkedMention mention = mentions.get(i);
      Leaning leaning = open(i);
      List<Rival> rivals = Rival.among(leaning, this::chainOf);
      List<Option> options = rivals.stream().map(rival -> option(leaning, rival)).toList();
      Form form = forms.of(i);
      Option best =
          options.stream()
              .limit(1)
              .filter(each -> each.probability >= least(form, each.chain))
              .findFirst()
              .orElse(null);
      Chain chain =
          form == null || form.bearers.isEmpty() || !isBareName(mention, form)
              ? (best == null ? new Chain(i) : best.chain)
              : named(i, form, best);
      Phrase phrase = mention.phrase();
      chain.narrator |= Narrator.isNarrating(analysis, phrase);
      chain.told.add(phrase.toldGender());
      chains.add(chain);
      Option taken =
          options.stream()
              .filter(each -> each.chain.current().equals(chain))
              .findFirst()
              .orElse(null);
      boolean byRule =
          Double.isNaN(mention.probability()) || (taken != null && taken.probability < threshold);
      linked.add(
          new LinkedMention(
              mention.span(),
              phrase,
              taken == null ? -1 : taken.antecedent,
              taken == null ? 0 : byRule ? LinkedMention.NO_PROBABILITY : taken.probability,
              mention.standsAlone(),
              mention.subtype(),
              Rival.kept(rivals, leaning::antecedent, calibration),
              leaning));
    }
    return Regrouping.apply(
        linked, chains.stream().mapToInt(chain -> chain.current().number).toArray());
  }

  /** "The Old Buccaneer" may well be someone who has no other name. */
  private double least(@Nullable Form form, Chain chain) {
    boolean epithet =
        form != null
            && form.isDescription()
            && !form.name.words().isEmpty()
            && chain.person != null;
    return epithet ? Math.max(threshold, SURE_OF_AN_EPITHET) : threshold;
  }

  /**
   * A longer phrase may be about something else, whatever the parser takes for its head. Only a
   * titled name is surely still its bearer before a clause, as in "the Miss Vale whom I had met".
   */
  private boolean isBareName(LinkedMention mention, Form form) {
    Phrase phrase = mention.phrase();
    return mention.standsAlone()
        && phrase.headFirst() - phrase.first() <= MOST_EPITHETS
        && (phrase.last() - phrase.headLast() <= 1
            || hasAside(phrase)
            || (!form.name.title().isEmpty() && hasRelativeClause(phrase)));
  }

  /** As in "Mr. Vale, of Alder Hall". */
  private boolean hasAside(Phrase phrase) {
    return analysis.lower(phrase.headLast() + 1).equals(",")
        && analysis.token(phrase.headLast() + 2).relation().equals("case");
  }

  private boolean hasRelativeClause(Phrase phrase) {
    return IntStream.rangeClosed(phrase.headLast() + 1, phrase.last())
        .mapToObj(analysis::token)
        .anyMatch(
            token ->
                token.relation().equals("acl:relcl")
                    && token.parent() >= phrase.headFirst()
                    && token.parent() <= phrase.headLast());
  }

  /** What led up to a name, such as "a tall man" and "he", goes with it. */
  private Chain named(int mention, Form form, @Nullable Option best) {
    // As in "Octavian, later Augustus". A name that is used once can join nobody else.
    if (form.uses() == 1
        && best != null
        && best.chain.person != null
        && best.probability >= SURE_OF_AN_EPITHET
        && isInSentenceOf(mention, best.antecedent)) {
      return best.chain;
    }
    int place = mentions.get(mention).phrase().head();
    Person person = bearer(place, form, best);
    boolean introduces =
        best != null
            && best.chain.person == null
            && (!best.chain.narrator
                || (narrator == null && isInSentenceOf(mention, best.antecedent)))
            && (best.probability >= SURE || !byPerson.containsKey(person))
            && (place - mentions.get(best.chain.number).phrase().head() <= LONGEST_SCENE
                || best.chain.narrator
                || !byPerson.containsKey(person))
            && person.canBe(best.chain.told.gender());
    Chain chain = byPerson.computeIfAbsent(person, unseen -> new Chain(mention));
    chain.person = person;
    if (best != null && introduces) {
      best.chain.joined = chain;
      narrator = best.chain.narrator ? person : narrator;
    }
    return chain;
  }

  private boolean isInSentenceOf(int mention, int other) {
    return analysis.token(mentions.get(mention).phrase().head()).sentence()
        == analysis.token(mentions.get(other).phrase().head()).sentence();
  }

  /** A shared form leaves its usual bearer only just after another was named unmistakably. */
  private Person bearer(int place, Form form, @Nullable Option best) {
    Person usual = form.bearers.get(0);
    if (form.bearers.size() == 1) {
      lastNamedApart.put(usual, place);
    }
    Person linked = best == null || best.probability < SURE ? null : best.chain.person;
    int since = Math.max(place - RECENT_TOKENS, lastNamedApart.getOrDefault(usual, 0));
    return linked != null
            && form.bearers.contains(linked)
            && lastNamedApart.getOrDefault(linked, -1) > since
        ? linked
        : usual;
  }

  private Leaning open(int mention) {
    return mentions.get(mention).leaning().without(span -> !canJoin(mention, chainOf(span)));
  }

  private Option option(Leaning leaning, Rival rival) {
    Span antecedent = leaning.antecedent(rival.offer());
    return new Option(
        chainOf(antecedent),
        Objects.requireNonNull(positions.get(antecedent)),
        rival.probability(calibration));
  }

  private Chain chainOf(Span mention) {
    return chains.get(Objects.requireNonNull(positions.get(mention))).current();
  }

  private boolean canJoin(int mention, Chain chain) {
    return partners.getOrDefault(mention, List.of()).stream()
            .noneMatch(other -> chains.get(other).current().equals(chain))
        && (chain.person == null ? !partsVoices(mention, chain) : canMean(mention, chain.person));
  }

  /** The narrator is not the he or she of the narration. */
  private boolean partsVoices(int mention, Chain chain) {
    Phrase phrase = mentions.get(mention).phrase();
    return chain.narrator
        ? phrase.isPronoun()
            && phrase.toldGender() != Gender.UNKNOWN
            && phrase.agreement().personal()
            && analysis.quotationAt(phrase.head()) < 0
        : chain.told.gender() != Gender.UNKNOWN && Narrator.isNarrating(analysis, phrase);
  }

  private boolean canMean(int mention, Person person) {
    Form form = forms.of(mention);
    Phrase phrase = mentions.get(mention).phrase();
    if (form != null) {
      return form.bearers.isEmpty()
          ? form.isDescription() && !form.isFamily() && person.canBe(form.gender())
          : form.bearers.contains(person)
              || (form.uses() == 1 && person.canBe(form.genderAsGivenName()));
    }
    boolean several =
        phrase.coordinated()
            || (phrase.agreement().number() == GrammaticalNumber.PLURAL
                && person.gender != Gender.UNKNOWN);
    return (!Narrator.isNarrating(analysis, phrase) || person.equals(narrator))
        && !several
        && person.canBe(phrase.toldGender());
  }
}
