package dev.referent.chinese.internal.distance;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Agreement.Match;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Locale;

/**
 * The twelve functions of Wang and Ngai's Table 2, in its order, as the default recipes and their
 * stored models read them. The paper's recipe reads some more narrowly.
 */
public enum DistanceFunction {
  NOUN_PHRASE_MATCH("Noun Phrase Match") {
    @Override
    public double of(PhrasePair pair) {
      return closerIf(pair.earlier().wording().extent().equals(pair.later().wording().extent()));
    }
  },

  HEAD_NOUN_MATCH("Head Noun Match") {
    @Override
    public double of(PhrasePair pair) {
      return closerIf(
          pair.earlier().wording().headPhrase().equals(pair.later().wording().headPhrase()));
    }
  },

  SENTENCE_DISTANCE("Sentence Distance") {
    @Override
    public double of(PhrasePair pair) {
      int apart = pair.sentencesApart();
      return pair.hasPronoun() && apart > 2 ? 1 : Math.min(1, apart / 10.0);
    }
  },

  GENDER_AGREEMENT("Gender Agreement") {
    @Override
    public double of(PhrasePair pair) {
      return fartherIf(gender(pair) == Match.NO);
    }
  },

  NUMBER_AGREEMENT("Number Agreement") {
    @Override
    public double of(PhrasePair pair) {
      return fartherIf(number(pair) == Match.NO);
    }
  },

  SEMANTIC_AGREEMENT("Semantic Agreement") {
    @Override
    public double of(PhrasePair pair) {
      String earlier = pair.earlier().listedType();

      return fartherIf(earlier.isEmpty() || !earlier.equals(pair.later().listedType()));
    }
  },

  PROPER_NAME_AGREEMENT("Proper Name Agreement") {
    @Override
    public double of(PhrasePair pair) {
      return fartherIf(pair.bothNames() && !shareAWord(pair));
    }
  },

  PRONOUN_AGREEMENT("Pronoun Agreement") {
    @Override
    public double of(PhrasePair pair) {
      return fartherIf(pair.hasPronoun() && (gender(pair) == Match.NO || number(pair) == Match.NO));
    }
  },

  DEMONSTRATIVE_NOUN_PHRASE("Demonstrative Noun Phrase") {
    @Override
    public double of(PhrasePair pair) {
      return closerIf(pointsTo(pair.later(), pair.earlier()));
    }
  },

  APPOSITIVE("Appositive") {
    @Override
    public double of(PhrasePair pair) {
      return closerIf(
          pair.earlier().kind() == MentionKind.NOMINAL
              && pair.later().isName()
              && pair.earlier().last() + 1 == pair.later().first()
              && pair.sentencesApart() == 0);
    }
  },

  ABBREVIATION("Abbreviation") {
    @Override
    public double of(PhrasePair pair) {
      return closerIf(
          !pair.hasPronoun()
              && (Spellings.abbreviates(pair.analysis(), pair.later(), pair.earlier())
                  || Spellings.abbreviates(pair.analysis(), pair.earlier(), pair.later())));
    }
  },

  EDIT_DISTANCE("Edit Distance") {
    @Override
    public double of(PhrasePair pair) {
      return Spellings.editDistance(
          pair.earlier().wording().extent(), pair.later().wording().extent());
    }
  };

  private final String title;

  DistanceFunction(String title) {
    this.title = title;
  }

  /** From -1, for a sign of coreference, to 1, for a sign against it. */
  public abstract double of(PhrasePair pair);

  /** As the paper prints it. */
  public String title() {
    return title;
  }

  /** As {@code --features} takes it. */
  public String featureName() {
    return title.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  private static double closerIf(boolean compatible) {
    return compatible ? -1 : 0;
  }

  private static double fartherIf(boolean incompatible) {
    return incompatible ? 1 : 0;
  }

  private static Match gender(PhrasePair pair) {
    return pair.earlier().agreement().genderMatch(pair.later().agreement());
  }

  private static Match number(PhrasePair pair) {
    return pair.earlier().agreement().numberMatch(pair.later().agreement());
  }

  private static boolean pointsTo(Phrase demonstrative, Phrase other) {
    return demonstrative.determiner() == Phrase.Determiner.DEMONSTRATIVE
        && demonstrative.wording().extent().contains(other.wording().extent());
  }

  private static boolean shareAWord(PhrasePair pair) {
    for (int i = pair.earlier().headFirst(); i <= pair.earlier().headLast(); i++) {
      for (int j = pair.later().headFirst(); j <= pair.later().headLast(); j++) {
        if (pair.analysis().lower(i).equals(pair.analysis().lower(j))
            && !pair.analysis().tag(i).equals("PU")) {
          return true;
        }
      }
    }
    return false;
  }
}
