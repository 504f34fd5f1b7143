package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the mentions that a dialogue shows to be of two people. */
public final class Replies {
  private static final int LONGEST_TAG = 25;

  private Replies() {}

  /**
   * For the mention in a speech's "said the boy", earlier ones that it cannot be: whoever the
   * speech calls by name, and the speaker whom it answers. One who only goes on would be "he".
   */
  public static Map<Integer, List<Integer>> partners(
      Language language, Analysis analysis, List<LinkedMention> mentions) {
    Map<Integer, List<Integer>> partners = new HashMap<>();
    if (analysis.quotations().isEmpty()) {
      return partners;
    }
    Scene scene = new Scene(language, analysis, mentions);
    for (int q = 0; q < scene.quotations.size(); q++) {
      int tag = scene.tag(q);
      if (tag < 0 || scene.phrase(tag).isSpeaker()) {
        continue;
      }
      List<Integer> others =
          new ArrayList<>(
              scene.readIn(q).stream()
                  .filter(
                      i -> scene.phrase(i).isName() && scene.isVocative(i) && !scene.isAddress(i))
                  .toList());
      int previous = q > 0 ? scene.tag(q - 1) : -1;
      if (previous >= 0
          && scene.phrase(tag).head() > scene.quotations.get(q).last()
          && scene.quotations.get(q).first() - scene.quotations.get(q - 1).last() <= LONGEST_TAG
          && !scene.phrase(tag).isPronoun()
          && !scene
              .phrase(tag)
              .wording()
              .headLemma()
              .equals(scene.phrase(previous).wording().headLemma())) {
        others.add(previous);
      }
      others.removeIf(other -> other >= tag);
      partners.put(tag, others);
    }
    return partners;
  }
}
