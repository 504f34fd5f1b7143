package dev.referent.rewriting.internal;

import dev.referent.core.Gender;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.rewriting.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How surely each of an entity's mentions means the same as the one that is copied. */
final class Confidences {
  // On dev, a link from "it" or "they" is wrong far more often than one as likely from "he" or
  // "she".
  private static final int DOUBT_OF_IT_AND_THEY = 3;
  private static final double TRUST_WHEN_DISPUTED = 0.5;
  private static final int NEARBY_TOKENS = 10;
  private static final Pattern NOMINAL_TAG = Pattern.compile("N|PRP|PN");

  private Confidences() {}

  /**
   * The weakest link on the way to a mention with the copy's words. A link's probability is pooled
   * over its entity, so such a mention directly before counts as its antecedent.
   */
  static double[] of(Chain chain, Analysis analysis, SecondOpinion second) {
    List<Mention> mentions = chain.entity().mentions();
    Map<Span, Integer> positions = new HashMap<>();
    double[] sure = new double[mentions.size()];
    int[] antecedents = new int[sure.length];
    for (int i = 0; i < sure.length; i++) {
      positions.put(mentions.get(i).span(), i);
      antecedents[i] = mentions.get(i).antecedent().map(positions::get).orElse(-1);
      double through = antecedents[i] < 0 ? 0 : chain.isAnchor(i - 1) ? 1 : sure[antecedents[i]];
      double link = mentions.get(i).probability().orElse(1);
      // That the name stands directly before is a second witness, which halves the doubt.
      sure[i] =
          chain.isAnchor(i)
              ? 1
              : followsTheName(analysis, chain.phrase(i), chain.best())
                  ? (1 + link) / 2
                  : Math.min(through, link);
    }
    for (int i = sure.length - 1; i > 0; i--) {
      if (antecedents[i] >= 0) {
        sure[antecedents[i]] =
            Math.max(
                sure[antecedents[i]], Math.min(sure[i], mentions.get(i).probability().orElse(1)));
      }
    }
    IntPredicate disputed = second.disputes(chain);
    for (int i = 0; i < sure.length; i++) {
      if (isItOrThey(chain.phrase(i))) {
        sure[i] = Math.pow(sure[i], DOUBT_OF_IT_AND_THEY);
      }
      if (isThirdPerson(chain.phrase(i)) && disputed.test(i)) {
        sure[i] *= TRUST_WHEN_DISPUTED;
      }
    }
    return sure;
  }

  /** Whether the last noun or pronoun before a "he" or "she" is a word of the entity's name. */
  private static boolean followsTheName(Analysis analysis, Phrase phrase, @Nullable Source best) {
    if (best == null || !isThirdPerson(phrase) || isItOrThey(phrase)) {
      return false;
    }
    int token = phrase.first() - 1;
    while (token >= 0
        && phrase.first() - token <= NEARBY_TOKENS
        && !NOMINAL_TAG.matcher(analysis.tag(token)).lookingAt()) {
      token--;
    }
    return token >= 0 && best.phrase().wording().nameWords().contains(analysis.lower(token));
  }

  private static boolean isItOrThey(Phrase phrase) {
    Gender gender = phrase.agreement().gender();
    return isThirdPerson(phrase) && gender != Gender.MALE && gender != Gender.FEMALE;
  }

  private static boolean isThirdPerson(Phrase phrase) {
    return phrase.isPronoun() && phrase.pronoun().person() == 3;
  }
}
