package dev.referent.clustering.internal.metric;

import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Reasons;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The plain sum of the functions of the paper's Table 2. Where the paper's words allow it, a
 * function is the one that the default recipes use.
 */
public final class PaperMetric implements Metric {
  private static final int REACH_OF_A_PRONOUN = 2;

  private final Analysis analysis;
  private final Gazetteer gazetteer;
  private final List<Instance> instances;
  private final List<DistanceFunction> functions;
  private final Set<Reading> readings;

  public PaperMetric(
      Analysis analysis,
      Gazetteer gazetteer,
      List<Phrase> phrases,
      List<DistanceFunction> functions,
      Set<Reading> readings) {
    this.analysis = analysis;
    this.gazetteer = gazetteer;
    this.functions = functions;
    this.readings = readings;
    instances = Instance.of(analysis, gazetteer, phrases, readings);
  }

  @Override
  public double between(int earlier, int later) {
    double sum = 0;
    for (DistanceFunction function : functions) {
      sum += of(function, instances.get(earlier), instances.get(later));
    }
    return sum;
  }

  @Override
  public List<Explanation.Contribution> shares(int earlier, int later) {
    return functions.stream()
        .<Explanation.Contribution>map(
            function ->
                new Reasons.Share(
                    function.featureName(),
                    "",
                    of(function, instances.get(earlier), instances.get(later))))
        .filter(share -> share.weight() != 0)
        .toList();
  }

  private double of(DistanceFunction function, Instance earlier, Instance later) {
    PhrasePair pair = new PhrasePair(analysis, gazetteer, earlier.phrase(), later.phrase());
    return switch (function) {
      case NOUN_PHRASE_MATCH, PRONOUN_AGREEMENT, APPOSITIVE -> function.of(pair);
      case HEAD_NOUN_MATCH -> earlier.headNoun().equals(later.headNoun()) ? -1 : 0;
      case SENTENCE_DISTANCE ->
          sentenceDistance(Math.abs(later.position() - earlier.position()), pair.hasPronoun());
      case GENDER_AGREEMENT ->
          readings.contains(Reading.STRICT_GENDER) && !pair.hasPronoun()
              ? oneUnless(pair.earlier().agreement().gender() == pair.later().agreement().gender())
              : function.of(pair);
      case NUMBER_AGREEMENT ->
          readings.contains(Reading.STRICT_NUMBER) && !pair.hasPronoun()
              ? oneUnless(pair.earlier().agreement().number() == pair.later().agreement().number())
              : function.of(pair);
      case SEMANTIC_AGREEMENT -> oneUnless(classesAgree(earlier, later));
      case PROPER_NAME_AGREEMENT -> oneUnless(!pair.bothNames() || shareAWord(earlier, later));
      case DEMONSTRATIVE_NOUN_PHRASE ->
          readings.contains(Reading.EITHER_DEMONSTRATIVE)
              ? Math.min(
                  function.of(pair),
                  function.of(
                      new PhrasePair(analysis, gazetteer, later.phrase(), earlier.phrase())))
              : function.of(pair);
      case ABBREVIATION -> {
        if (readings.contains(Reading.ANY_SUBSEQUENCE)) {
          yield function.of(pair);
        }
        yield !pair.hasPronoun() && (earlier.abbreviates(later) || later.abbreviates(earlier))
            ? -1
            : 0;
      }
      case EDIT_DISTANCE -> isSparedEdits(pair) ? 0 : function.of(pair);
    };
  }

  private double sentenceDistance(int apart, boolean hasPronoun) {
    if (hasPronoun && apart > REACH_OF_A_PRONOUN) {
      return 1;
    }
    return hasPronoun && !readings.contains(Reading.TENTHS_FOR_PRONOUNS)
        ? 0
        : Math.min(1, apart / 10.0);
  }

  private boolean classesAgree(Instance a, Instance b) {
    return (a.semanticClass().isEmpty() || b.semanticClass().isEmpty())
        ? readings.contains(Reading.UNKNOWN_AGREES)
        : a.semanticClass().equals(b.semanticClass());
  }

  /** To a dictionary that knows names, 北京大学 is one word, which 南京大学 does not hold. */
  private boolean shareAWord(Instance a, Instance b) {
    return (a.phrase().isPersonsName()
            || b.phrase().isPersonsName()
            || readings.contains(Reading.NAMES_BY_WORDS))
        ? !Collections.disjoint(a.words(), b.words())
        : a.text().contains(b.text()) || b.text().contains(a.text());
  }

  private boolean isSparedEdits(PhrasePair pair) {
    Phrase pronoun = pair.later().isPronoun() ? pair.later() : pair.earlier();
    return (readings.contains(Reading.NO_EDITS_FOR_PRONOUNS) && pair.hasPronoun())
        || (readings.contains(Reading.NO_EDITS_FOR_THIRD_PERSONS)
            && pair.earlier().isPronoun() != pair.later().isPronoun()
            && pronoun.pronoun().person() == 3);
  }

  private static double oneUnless(boolean compatible) {
    return compatible ? 0 : 1;
  }
}
