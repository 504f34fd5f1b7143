package dev.referent.chinese.internal.distance;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Set;
import java.util.regex.Pattern;

/** The constructions in which two phrases of one sentence name the same thing. */
public final class Constructions {
  private static final Pattern COPULA =
      Pattern.compile(
          ".?是|为|成为|作为|身为|担任|出任|[曾现就升]任|任|当选为?|当上|名为|名叫|叫做?|称为|改名为?|更名为|[又亦简俗原全别]称为?|[原又别]名|即");
  private static final Set<String> DOUBTS =
      Set.of("不", "不是", "非", "并非", "未", "没有", "可能", "是否", "像", "希望", "想");
  private static final Set<String> MARKS_AROUND_A_NAME = Set.of("\"", "'", "《", "-", ":");
  private static final Set<String> AFTER_A_PHRASE = Set.of("PU", "SP", "CC", "");
  private static final int FARTHEST_PREDICATE = 30;

  /** How the later phrase is tied to the earlier. */
  public enum Tie {
    /** 总统克林顿, and 总统“克林顿”. */
    TITLE,
    /** 拜伦（Byron）. */
    BRACKETS,
    /** 他是一名医生. */
    COPULA,
    NONE
  }

  private Constructions() {}

  public static Tie of(PhrasePair pair) {
    Analysis analysis = pair.analysis();
    Phrase earlier = pair.earlier();
    Phrase later = pair.later();
    int gap = later.first() - earlier.last() - 1;
    if (gap < 0 || pair.sentencesApart() > 0) {
      return Tie.NONE;
    }
    if (earlier.kind() == MentionKind.NOMINAL
        && !later.isPronoun()
        && (gap == 0
            || (gap == 1 && MARKS_AROUND_A_NAME.contains(analysis.lower(earlier.last() + 1))))) {
      return later.isName() ? Tie.TITLE : Tie.NONE;
    }
    int bracket = earlier.last() + (analysis.lower(earlier.last() + 1).equals("\"") ? 2 : 1);
    boolean glossed =
        later.first() == bracket + 1
            || (gap <= 5
                && (analysis.lower(later.first() - 1).equals(":")
                    || analysis.lower(later.first() - 1).endsWith("称")));
    if (analysis.lower(bracket).equals("(")
        && glossed
        && analysis.tag(later.last() + 1).equals("PU")) {
      return Tie.BRACKETS;
    }
    int copula = copulaBefore(analysis, later);
    return copula > earlier.last() ? Tie.COPULA : Tie.NONE;
  }

  /** The affirmed verb of being whose predicate the phrase closes, or -1. */
  public static int copulaBefore(Analysis analysis, Phrase phrase) {
    String next = analysis.lower(phrase.last() + 1);
    if (!(AFTER_A_PHRASE.contains(analysis.tag(phrase.last() + 1)) || next.equals("之一"))) {
      return -1;
    }
    int start =
        Math.max(
            analysis.sentenceStart(analysis.token(phrase.first()).sentence()),
            phrase.first() - FARTHEST_PREDICATE);
    boolean inModifier = false;
    for (int i = phrase.first() - 1; i >= start && !analysis.lower(i).equals(","); i--) {
      String tag = analysis.tag(i);
      if (Set.of("VC", "VV", "P", "AD").contains(tag)
          && COPULA.matcher(analysis.lower(i)).matches()) {
        return DOUBTS.contains(analysis.lower(i)) || DOUBTS.contains(analysis.lower(i - 1))
            ? -1
            : i;
      }
      inModifier |= tag.equals("DEG");
      if (!inModifier && (tag.equals("VV") || tag.equals("P"))) {
        return -1;
      }
    }
    return -1;
  }
}
