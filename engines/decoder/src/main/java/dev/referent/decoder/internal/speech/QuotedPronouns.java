package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import java.util.stream.IntStream;

/**
 * Gives a quoted I to its speaker and a quoted you to its addressee, as places for {@link
 * Regrouping}.
 */
public final class QuotedPronouns {
  private static final double SURE_OF_SPEAKER = 0.6;
  private static final double SURE_OF_ADDRESSEE = 0.7;
  private static final double ADRIFT = 0.5;

  private QuotedPronouns() {}

  /** Every other mention keeps its entity, even if it was linked through one that moves. */
  public static int[] places(Dialogue dialogue) {
    Scene scene = dialogue.scene;
    int[] places = scene.entities.clone();
    for (int q = 0; q < scene.quotations.size(); q++) {
      Interruption.check();
      Dialogue.Party speaker = dialogue.speakers.get(q);
      Dialogue.Party addressee = dialogue.addressees.get(q);
      for (int mention : scene.quoted.get(q)) {
        Phrase phrase = scene.phrase(mention);
        // A run of I and you that no name or description holds has nothing to lose.
        double discount = scene.anchors.containsKey(scene.entities[mention]) ? 1 : ADRIFT;
        if (phrase.isSpeaker() && speaker.probability() >= SURE_OF_SPEAKER * discount) {
          places[mention] = scene.entities[speaker.mention()];
        } else if (scene.isAddress(mention)
            && (addressee.probability() >= SURE_OF_ADDRESSEE * discount
                || ((discount < 1 || scene.entities[mention] == dialogue.speakerOf(q))
                    && isInAnExchange(dialogue, q)))) {
          places[mention] = scene.entities[addressee.mention()];
        }
      }
    }
    return places;
  }

  /** Whether the likeliest addressee surely has the speech before or after this sure one. */
  private static boolean isInAnExchange(Dialogue dialogue, int q) {
    int addressee = dialogue.addressees.get(q).mention();
    return addressee >= 0
        && dialogue.speakers.get(q).probability() >= SURE_OF_SPEAKER
        && IntStream.of(q - 1, q + 1)
            .anyMatch(
                other ->
                    dialogue.speakerOf(other) == dialogue.scene.entities[addressee]
                        && dialogue.speakers.get(other).probability() >= SURE_OF_SPEAKER);
  }
}
