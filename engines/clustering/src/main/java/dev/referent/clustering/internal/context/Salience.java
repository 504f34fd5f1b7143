package dev.referent.clustering.internal.context;

import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import java.util.function.IntPredicate;

/** Finds the most prominent mention that a pronoun, or a dropped subject, could stand for. */
final class Salience {
  private static final int REACH = 60;

  // The weights of prominence.
  private static final double SENTENCE_GAP = 1;
  private static final double MENTION_GAP = 0.5;
  private static final double SUBJECT = 1.5;
  private static final double NAME = 1;
  private static final double PERSON = 0.5;
  private static final double SAME_PRONOUN = 1;
  private static final double USES = 0.5;
  private static final double NESTED = 1;
  private static final double OTHER_VOICE = 1;

  private final Scene scene;
  private final Chains chains;

  Salience(Scene scene, Chains chains) {
    this.scene = scene;
    this.chains = chains;
  }

  /** -1 for a mention that is no pronoun of the third person, or has no candidate. */
  int antecedentOf(int mention) {
    Phrase pronoun = scene.phrase(mention);
    Pronoun.Use use = pronoun.pronoun().use();
    if (use == Pronoun.Use.REFLEXIVE) {
      return subjectBefore(
          mention, pronoun.first(), candidate -> canAct(chains.description(candidate)));
    }
    if (use == Pronoun.Use.DEMONSTRATIVE && scene.is(mention, SemanticClass.LOC)) {
      return nearest(
          mention,
          candidate ->
              !scene.isNested(candidate)
                  && !scene.phrase(candidate).listedType().isEmpty()
                  && scene.isOfLikeClass(candidate, mention));
    }
    if (pronoun.pronoun().person() != 3) {
      return -1;
    }
    return best(
        mention,
        candidate -> agrees(candidate, pronoun) && !areArgumentsOfOneVerb(candidate, mention));
  }

  /** The nearest subject before the token in its sentence, else the most prominent mention. */
  int subjectBefore(int mention, int token, IntPredicate fits) {
    int subject =
        nearest(
            mention,
            candidate ->
                scene.sentence(candidate) == scene.sentence(mention)
                    && scene.phrase(candidate).last() < token
                    && isSubject(candidate)
                    && fits.test(candidate));
    return subject >= 0
        ? subject
        : best(
            mention, candidate -> scene.phrase(candidate).last() < token && fits.test(candidate));
  }

  int nearest(int mention, IntPredicate fits) {
    for (int candidate = mention - 1; candidate >= Math.max(0, mention - REACH); candidate--) {
      if (!scene.phrase(candidate).contains(scene.phrase(mention)) && fits.test(candidate)) {
        return candidate;
      }
    }
    return -1;
  }

  int best(int mention, IntPredicate fits) {
    int best = -1;
    double highest = Double.NEGATIVE_INFINITY;
    for (int candidate = mention - 1; candidate >= Math.max(0, mention - REACH); candidate--) {
      if (!scene.phrase(candidate).contains(scene.phrase(mention)) && fits.test(candidate)) {
        double prominence = prominence(candidate, mention);
        if (prominence > highest) {
          best = candidate;
          highest = prominence;
        }
      }
    }
    return best;
  }

  private double prominence(int candidate, int mention) {
    Phrase phrase = scene.phrase(candidate);
    Phrase description = scene.phrase(chains.description(candidate));
    return -SENTENCE_GAP * Math.sqrt(scene.sentence(mention) - scene.sentence(candidate))
        - MENTION_GAP * Math.log(mention - candidate)
        + (isSubject(candidate) ? SUBJECT : 0)
        + (description.isName() ? NAME : 0)
        + (description.agreement().personal() ? PERSON : 0)
        + (phrase.isPronoun()
                && phrase.pronoun().base().equals(scene.phrase(mention).pronoun().base())
            ? SAME_PRONOUN
            : 0)
        + USES * Math.log1p(chains.uses(candidate))
        - (scene.isNested(candidate) && !phrase.isPronoun() ? NESTED : 0)
        - (isOtherVoice(candidate, mention) ? OTHER_VOICE : 0);
  }

  private boolean isOtherVoice(int candidate, int mention) {
    return scene.quotation(candidate) >= 0
        && scene.quotation(candidate) != scene.quotation(mention);
  }

  private boolean isSubject(int candidate) {
    return scene.relation(candidate).equals("nsubj") || scene.phrase(candidate).speaks();
  }

  private boolean agrees(int candidate, Phrase pronoun) {
    int described = chains.description(candidate);
    Phrase description = scene.phrase(described);
    Agreement wanted = pronoun.agreement();
    if (scene.phrase(candidate).pronoun().isSpeakerOrHearer()
        || description.pronoun().isSpeakerOrHearer()
        || !canAct(described)
        || description.agreement().numberMatch(wanted) == Agreement.Match.NO) {
      return false;
    }
    if (pronoun.pronoun().use() == Pronoun.Use.POSSESSIVE) {
      return true;
    }
    if (wanted.gender() == Gender.NEUTER) {
      return !description.agreement().personal();
    }
    if (wanted.number() == GrammaticalNumber.PLURAL) {
      return scene.phrase(candidate).agreement().numberMatch(wanted) != Agreement.Match.NO
          && (scene.is(described, SemanticClass.PER)
              || scene.is(described, SemanticClass.ORG)
              || description.coordinated());
    }
    boolean person =
        description.agreement().personal()
            || (description.isName() && description.listedType().isEmpty());
    return person
        && (chains.gender(candidate) == Gender.UNKNOWN
            || chains.gender(candidate) == wanted.gender());
  }

  private boolean canAct(int mention) {
    return !scene.is(mention, SemanticClass.DATE) && !scene.is(mention, SemanticClass.MONEY);
  }

  /** In 周大川看着他, the object is somebody else. */
  private boolean areArgumentsOfOneVerb(int candidate, int mention) {
    Token earlier = scene.analysis().token(scene.phrase(candidate).head());
    Token later = scene.analysis().token(scene.phrase(mention).head());
    return earlier.parent() == later.parent()
        && earlier.parent() >= 0
        && later.relation().equals("obj")
        && scene.phrase(mention).wording().extent().length() <= 2;
  }
}
