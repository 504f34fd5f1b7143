package dev.referent.decoder.internal.speech;

import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.Speech;
import dev.referent.learning.internal.Clues;
import dev.referent.learning.internal.Softmax;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who says each speech of a document, and to whom. */
public final class Dialogue {
  /** Starts the clues that come from the engine's link for a quotation's own "you". */
  public static final String OF_ITS_YOU = "you in here";

  private static final int REACH = 6;
  private static final double LEAST_PROBABILITY = 0.2;

  /** A speaker or addressee, by a mention that stays with them; -1 where there is no candidate. */
  record Party(int mention, double probability) {}

  final Scene scene;
  final List<Party> speakers = new ArrayList<>();
  final List<Party> addressees = new ArrayList<>();

  private final List<Questions.Question> questions;
  private final List<double[]> chances;

  public Dialogue(Questions asked, SpeakerModel model) {
    scene = asked.scene;
    questions = asked.all();
    chances = asked.turns(model.speaker(), q -> new BitSet()).ofEntity;
    for (int q = 0; q < questions.size(); q++) {
      Interruption.check();
      double[] speaks = chances.get(q);
      int speaker = best(speaks.length, i -> speaks[i]);
      float[] scores = model.addressee().scores(addresseeClues(q));
      if (speaker >= 0) {
        scores[speaker] = Float.NEGATIVE_INFINITY;
      }
      float[] hears = Softmax.of(scores);
      int addressee = best(speaks.length, i -> hears[i]);
      speakers.add(speaker < 0 ? new Party(-1, 0) : new Party(anchor(q, speaker), speaks[speaker]));
      addressees.add(
          addressee == speaker
              ? new Party(-1, 0)
              : new Party(anchor(q, addressee), hears[addressee]));
    }
  }

  /** The entity that says a speech, or -1; also for a number past either end. */
  int speakerOf(int q) {
    return q < 0 || q >= speakers.size() || speakers.get(q).mention < 0
        ? -1
        : scene.entities[speakers.get(q).mention];
  }

  public List<Speech> speeches() {
    return IntStream.range(0, questions.size())
        .mapToObj(
            q ->
                new Speech(
                    questions.get(q).span(),
                    spanOf(speakers.get(q)),
                    spanOf(addressees.get(q)),
                    speakers.get(q).probability))
        .toList();
  }

  /** One for each of the question's entities: its own clues, and when it speaks. */
  public List<Clues> addresseeClues(int q) {
    List<Clues> options = new ArrayList<>();
    for (int entity : questions.get(q).entities()) {
      Clues clues = new Clues().addAll(questions.get(q).asParty().get(options.size()));
      options.add(clues);
      if (entity != Turns.STRANGER) {
        clues
            .add("speaks here", chance(q, entity))
            .add("spoke last", otherSpeaker(q, -1, entity))
            .add("speaks next", otherSpeaker(q, 1, entity));
      } else {
        clues.addIf(
            scene.readIn(q).stream()
                .anyMatch(i -> scene.isAddress(i) && scene.anchors.containsKey(scene.entities[i])),
            OF_ITS_YOU + ", for another");
      }
    }
    return options;
  }

  /** The chance that the entity has the nearest speech by someone other than this one's speaker. */
  private double otherSpeaker(int q, int step, int entity) {
    int[] entities = questions.get(q).entities();
    int own = entities[Math.max(0, best(entities.length, i -> chances.get(q)[i]))];
    double found = 0;
    double unchanged = entity == own ? 0 : 1;
    for (int other = q + step;
        other >= 0 && other < questions.size() && Math.abs(other - q) <= REACH;
        other += step) {
      found += unchanged * chance(other, entity);
      unchanged *= chance(other, own);
    }
    return found;
  }

  private double chance(int q, int entity) {
    int[] entities = questions.get(q).entities();
    return IntStream.range(0, entities.length)
        .filter(i -> entities[i] == entity)
        .mapToDouble(i -> chances.get(q)[i])
        .sum();
  }

  /** Of the options but the last, which is the stranger. */
  private static int best(int options, IntToDoubleFunction chance) {
    return IntStream.range(0, options - 1)
        .reduce((a, b) -> chance.applyAsDouble(b) > chance.applyAsDouble(a) ? b : a)
        .orElse(-1);
  }

  private int anchor(int q, int option) {
    return scene.anchors.getOrDefault(questions.get(q).entities()[option], -1);
  }

  private @Nullable Span spanOf(Party party) {
    return party.probability < LEAST_PROBABILITY ? null : scene.mentions.get(party.mention).span();
  }
}
