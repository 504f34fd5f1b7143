package dev.referent.decoder.internal.speech;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.EntityNames;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Regrouping;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds who the unquoted I is, and gives the places for {@link Regrouping}. */
public final class Narrator {
  private static final int LEAST_CALLS = 2;
  private static final int MENTIONS_FOR_A_CALL = 3;
  private static final int USES_FOR_ONE_NARRATED = 8;

  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final int[] own;

  public Narrator(Analysis analysis, List<LinkedMention> mentions) {
    this.analysis = analysis;
    this.mentions = mentions;
    own =
        IntStream.range(0, mentions.size())
            .filter(
                i ->
                    mentions.get(i).standsAlone()
                        && isNarrating(analysis, mentions.get(i).phrase()))
            .toArray();
  }

  public static boolean isNarrating(Analysis analysis, Phrase phrase) {
    return phrase.isSpeaker()
        && analysis.quotationAt(phrase.head()) < 0
        && analysis.turnAt(phrase.head()) < 0;
  }

  public Optional<Span> first() {
    return IntStream.of(own).mapToObj(i -> mentions.get(i).span()).findFirst();
  }

  /**
   * Makes them one entity. Whatever was linked to one of them follows it, but an entity's names all
   * go where its first name goes.
   */
  public int[] asOne() {
    if (own.length == 0) {
      return Regrouping.noPlaces(mentions);
    }
    int[] entities = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    IntStream.of(own).forEach(i -> places[i] = entities[own[0]]);
    Map<Integer, Integer> placeOfNames = new HashMap<>();
    for (int i = 0; i < places.length; i++) {
      int antecedent = mentions.get(i).antecedent();
      if (places[i] == Regrouping.UNPLACED) {
        int followed = antecedent < 0 ? i : places[antecedent];
        places[i] =
            mentions.get(i).phrase().isName()
                ? placeOfNames.computeIfAbsent(entities[i], unseen -> followed)
                : followed;
      }
    }
    return places;
  }

  /**
   * Joins a nameless narrator to the one whom others call by name in their talk with the narrator,
   * and whom the narration itself hardly names.
   */
  public Optional<int[]> asCalledIn(Supplier<Dialogue> reader) {
    if (own.length < LEAST_CALLS * MENTIONS_FOR_A_CALL) {
      return Optional.empty();
    }
    Dialogue dialogue = reader.get();
    Scene scene = dialogue.scene;
    if (scene.named.contains(scene.entities[own[0]])) {
      return Optional.empty();
    }
    int narrator = scene.entities[own[0]];
    IntPredicate speaks = q -> dialogue.speakerOf(q) == narrator;
    Map<Integer, Integer> calls = new TreeMap<>();
    for (int q = 0; q < scene.quotations.size(); q++) {
      int vote = speaks.test(q) ? -1 : speaks.test(q - 1) || speaks.test(q + 1) ? 1 : 0;
      scene.calledIn(q).forEach(called -> calls.merge(called, vote, Integer::sum));
    }
    int[] narrated = new int[mentions.size()];
    int[] uses = new int[mentions.size()];
    IntStream.range(0, uses.length)
        .filter(i -> scene.phrase(i).isName())
        .forEach(i -> uses[scene.entities[i]]++);
    scene.narration.stream()
        .filter(i -> scene.phrase(i).isName())
        .forEach(i -> narrated[scene.entities[i]]++);
    return calls.entrySet().stream()
        .filter(
            each ->
                each.getValue() >= LEAST_CALLS
                    && each.getValue() * MENTIONS_FOR_A_CALL <= own.length)
        .filter(each -> narrated[each.getKey()] * USES_FOR_ONE_NARRATED <= uses[each.getKey()])
        .max(Map.Entry.comparingByValue())
        .map(called -> joining(scene.entities, called.getKey()));
  }

  /**
   * Gives the unquoted I to the entity that the user's name fits best, and takes it from others.
   */
  public int[] asNamed(Language language, String given) {
    NameGrammar grammar = language.names();
    PersonName wanted = grammar.person(given);
    int[] entities = Regrouping.firsts(mentions);
    Map<Integer, Integer> fits = new TreeMap<>();
    Set<Integer> named = new HashSet<>();
    Map<String, Integer> bySpelling = new HashMap<>();
    for (int i = 0; i < entities.length; i++) {
      LinkedMention mention = mentions.get(i);
      if (mention.phrase().isName() && !mention.phrase().coordinated()) {
        named.add(entities[i]);
        int fit =
            bySpelling.computeIfAbsent(
                EntityNames.of(language, analysis, mention.span(), mention.phrase()),
                name -> fit(grammar.person(name), wanted, grammar));
        fits.merge(entities[i], fit, Integer::sum);
      }
    }
    Optional<Integer> best =
        fits.entrySet().stream()
            .filter(each -> each.getValue() > 0)
            .max(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey);
    int[] places = entities.clone();
    int narrator = best.orElse(entities.length);
    for (int i = 0; own.length > 0 && i < places.length; i++) {
      boolean follows =
          !named.contains(entities[i]) || mentions.get(i).phrase().pronoun().isSpeakerOrHearer();
      places[i] = entities[i] == entities[own[0]] && follows ? narrator : places[i];
    }
    for (int mention : own) {
      places[mention] = narrator;
    }
    return places;
  }

  /** Above 0 where a name can be the wanted one, and below where it cannot. */
  private static int fit(PersonName name, PersonName wanted, NameGrammar grammar) {
    if (name.words().isEmpty() || wanted.words().isEmpty()) {
      return 0;
    }
    boolean titlesDiffer =
        !name.title().isEmpty()
            && !wanted.title().isEmpty()
            && !name.title().equals(wanted.title());
    boolean fits =
        (name.isFull() && wanted.isFull())
            ? name.fits(wanted, grammar)
            : (name.words().containsAll(wanted.words())
                || wanted.words().containsAll(name.words()));
    return (titlesDiffer || !fits) ? 0 : name.words().equals(wanted.words()) ? 3 : 1;
  }

  private int[] joining(int[] entities, int called) {
    return IntStream.of(entities)
        .map(entity -> entity == entities[own[0]] ? called : entity)
        .toArray();
  }
}
