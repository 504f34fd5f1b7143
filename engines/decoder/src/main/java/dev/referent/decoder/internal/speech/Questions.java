package dev.referent.decoder.internal.speech;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.learning.internal.ChoiceModel;
import dev.referent.learning.internal.Clues;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A document's speeches as choices among entities, the same in fitting and in resolving. */
public final class Questions {
  // The training texts have lost their paragraphs, so these log odds are set and not fitted.
  private static final float SAME_PARAGRAPH = 2.5f;
  private static final float NEW_PARAGRAPH = -2;
  private static final float SUBJECT_OF_PARAGRAPH = 1.5f;
  private static final float RULED_OUT = -40;

  /** {@code moves} has one for each {@link Turns.Move}, and the other lists one for each entity. */
  public record Question(
      Span span,
      int[] entities,
      List<Clues> asParty,
      List<Clues> asSpeaker,
      List<Clues> moves,
      int subject,
      boolean named) {
    Clues clues(int option) {
      return new Clues().addAll(asSpeaker.get(option)).addAll(asParty.get(option));
    }
  }

  final Scene scene;

  private final List<Question> all = new ArrayList<>();

  /** The analysis has only the quotations that are speech. */
  public Questions(Language language, Analysis analysis, List<LinkedMention> mentions) {
    scene = new Scene(language, analysis, mentions);
    for (Quotation quotation : scene.quotations) {
      Interruption.check();
      SpeechClues reading = new SpeechClues(scene, all.size());
      int[] entities =
          IntStream.concat(scene.candidates(all.size()), IntStream.of(Turns.STRANGER)).toArray();
      List<Clues> asParty = IntStream.of(entities).mapToObj(reading::asParty).toList();
      all.add(
          new Question(
              analysis.span(quotation.first(), quotation.last()),
              entities,
              asParty,
              IntStream.of(entities).mapToObj(reading::asSpeaker).toList(),
              Stream.of(Turns.Move.values()).map(reading::of).toList(),
              reading.subjectOfParagraph(),
              reading.namesSpeaker()));
    }
  }

  public List<Question> all() {
    return all;
  }

  /** Of the log likelihood that each speaker is among {@code right}; an empty set allows any. */
  public Map<String, Double> gradient(ChoiceModel model, List<BitSet> right) {
    Turns free = turns(model, q -> new BitSet());
    Turns told = turns(model, right::get);
    Map<String, Double> gradient = new HashMap<>();
    for (int q = 0; q < all.size(); q++) {
      for (int i = 0; i < all.get(q).entities.length; i++) {
        all.get(q).clues(i).addTo(gradient, told.ofEntity.get(q)[i] - free.ofEntity.get(q)[i]);
      }
      for (int i = 0; i < all.get(q).moves.size(); i++) {
        all.get(q).moves.get(i).addTo(gradient, told.ofMove.get(q)[i] - free.ofMove.get(q)[i]);
      }
    }
    return gradient;
  }

  Turns turns(ChoiceModel model, IntFunction<BitSet> allowed) {
    List<Turns.Step> steps = new ArrayList<>();
    for (Question question : all) {
      int q = steps.size();
      BitSet right = allowed.apply(q);
      float[] entities =
          model.scores(
              IntStream.range(0, question.entities.length).mapToObj(question::clues).toList());
      float[] moves = model.scores(question.moves);
      for (int i = 0; i < entities.length; i++) {
        entities[i] += right.isEmpty() || right.get(i) ? 0 : RULED_OUT;
        entities[i] +=
            i < entities.length - 1 && question.entities[i] == question.subject
                ? SUBJECT_OF_PARAGRAPH
                : 0;
      }
      // A paragraph has one speaker, and the next another, unless it says otherwise.
      if (q > 0 && scene.hasParagraphs() && !scene.runsOn(q)) {
        int apart = scene.paragraphsBefore(q);
        moves[Turns.Move.GOES_ON.ordinal()] +=
            apart == 0 ? SAME_PARAGRAPH : apart == 1 && !question.named ? NEW_PARAGRAPH : 0;
      }
      steps.add(new Turns.Step(question.entities, entities, moves));
    }
    return new Turns(steps);
  }
}
