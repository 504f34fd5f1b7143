package dev.referent.decoder.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.cast.Cast;
import dev.referent.decoder.internal.cast.Leaning;
import dev.referent.learning.internal.Calibration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the cast needs of the first decoding, in order to weigh each link again. */
record Redecoding(List<Leaning> leanings, Calibration calibration, double threshold) {
  /** A link that a rule has made or broken since stands. */
  List<LinkedMention> withCast(
      Language language, Analysis analysis, List<LinkedMention> mentions, Set<Span> moved) {
    List<Leaning> now = new ArrayList<>(leanings);
    for (int i = 0; i < now.size(); i++) {
      int antecedent = mentions.get(i).antecedent();
      if (moved.contains(mentions.get(i).span())) {
        now.set(
            i,
            antecedent < 0 ? Leaning.NONE : new Leaning(new int[] {antecedent}, new float[] {1}));
      }
    }
    return new Cast(language, analysis, mentions, now, calibration, threshold).decode();
  }
}
