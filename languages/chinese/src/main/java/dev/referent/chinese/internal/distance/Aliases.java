package dev.referent.chinese.internal.distance;

import dev.referent.chinese.internal.lexicon.Characters;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import java.util.regex.Pattern;

/** The ways in which two different Chinese names, or two dates, can be of one thing. */
public final class Aliases {
  private static final Pattern PLACE_SUFFIX =
      Pattern.compile("(?:[省市县区州郡镇乡村岛国朝]|自治区|共和国|王国|地区|帝国|王朝)");
  private static final Pattern SIDE = Pattern.compile("\\p{IsHan}方");
  private static final Pattern BODY_SUFFIX =
      Pattern.compile("(?:股份)?(?:有限)?(?:公司|集团|队|乐队|俱乐部|党|大学|银行|航空|电视台|报)");
  private static final double MOST_EDITS_OF_A_VARIANT = 0.26;

  /** In order of strength. */
  public enum Relation {
    SAME_NAME,
    LISTED_ABBREVIATION,
    PART_OF_A_PERSONS_NAME,
    WITHOUT_ITS_SUFFIX,
    SAME_DATE_IN_SHORT,
    INITIALS,
    VARIANT_SPELLING,
    SHORTENED,
    OTHER_TITLE,
    NONE
  }

  private Aliases() {}

  public static Relation of(PhrasePair pair) {
    if (pair.hasPronoun()
        || pair.earlier().contains(pair.later())
        || pair.earlier().coordinated()
        || pair.later().coordinated()) {
      return Relation.NONE;
    }
    boolean laterIsShorter = name(pair.later()).length() <= name(pair.earlier()).length();
    Phrase shorter = laterIsShorter ? pair.later() : pair.earlier();
    Phrase longer = laterIsShorter ? pair.earlier() : pair.later();
    String brief = name(shorter);
    String full = name(longer);
    if (brief.isEmpty() || (!shorter.isName() && !longer.isName())) {
      return Relation.NONE;
    }
    if (isDateOrAmount(longer) || isDateOrAmount(shorter)) {
      return brief.equals(full)
          ? Relation.SAME_NAME
          : laterIsShorter
                  && full.endsWith(brief)
                  && "年月".indexOf(full.charAt(full.length() - brief.length() - 1)) >= 0
              ? Relation.SAME_DATE_IN_SHORT
              : Relation.NONE;
    }
    if (longer.agreement().personal() && longer.isName()) {
      return ofPeople(shorter, longer, brief, full);
    }
    if (brief.equals(full)) {
      return Relation.SAME_NAME;
    }
    if (pair.gazetteer().abbreviates(brief, full)
        || standsForCountry(pair, shorter, longer)
        || standsForCountry(pair, longer, shorter)) {
      return Relation.LISTED_ABBREVIATION;
    }
    return ofThings(pair, shorter, longer, brief, full);
  }

  private static Relation ofPeople(Phrase shorter, Phrase longer, String brief, String full) {
    NameParts parts = longer.name();
    boolean part =
        brief.equals(parts.lastName())
            || brief.equals(parts.firstName())
            || (shorter.name().firstName().isEmpty()
                && shorter.name().lastName().equals(parts.lastName()))
            || (brief.length() > 1 && (full.startsWith(brief) || full.endsWith(brief)));
    if (!part) {
      boolean sameParts =
          !parts.firstName().isEmpty()
              && parts.firstName().equals(shorter.name().firstName())
              && parts.lastName().equals(shorter.name().lastName());
      return sameParts || isVariant(brief, full) ? Relation.VARIANT_SPELLING : Relation.NONE;
    }
    boolean bothTitled = !parts.title().isEmpty() && !shorter.name().title().isEmpty();
    if (bothTitled
        && !parts.title().equals(shorter.name().title())
        && (brief.length() == 1
            || shorter.agreement().genderMatch(longer.agreement()) == Agreement.Match.NO)) {
      return Relation.OTHER_TITLE;
    }
    return brief.equals(full) ? Relation.SAME_NAME : Relation.PART_OF_A_PERSONS_NAME;
  }

  private static Relation ofThings(
      PhrasePair pair, Phrase shorter, Phrase longer, String brief, String full) {
    if (shorter.isName() && full.startsWith(brief)) {
      String rest = full.substring(brief.length());
      boolean place =
          shorter.listedType().equals(SemanticClass.GPE.name())
              || shorter.listedType().equals(SemanticClass.LOC.name());
      if (PLACE_SUFFIX.matcher(rest).matches() || (!place && BODY_SUFFIX.matcher(rest).matches())) {
        return Relation.WITHOUT_ITS_SUFFIX;
      }
      if (place) {
        return Relation.NONE;
      }
    }
    if (brief.length() > 1 && brief.equals(longer.name().acronym())) {
      return Relation.INITIALS;
    }
    if (shorter.isName() && longer.isName() && isVariant(brief, full)) {
      return Relation.VARIANT_SPELLING;
    }
    boolean shortened =
        brief.length() > 1
            && (Spellings.abbreviates(pair.analysis(), shorter, longer)
                || (full.endsWith(brief) && shorter.first() < shorter.last())
                || (full.endsWith(brief) && shorter.isName()));
    return shortened ? Relation.SHORTENED : Relation.NONE;
  }

  /** 中方 is the Chinese side. */
  private static boolean standsForCountry(PhrasePair pair, Phrase side, Phrase country) {
    return SIDE.matcher(name(side)).matches()
        && country.listedType().equals(SemanticClass.GPE.name())
        && (name(country).charAt(0) == name(side).charAt(0)
            || pair.gazetteer().abbreviates(name(side).substring(0, 1), name(country)));
  }

  private static boolean isVariant(String brief, String full) {
    return brief.length() > 3
        && full.length() - brief.length() <= 1
        && brief.chars().noneMatch(Characters::isNumeral)
        && Spellings.editDistance(brief, full) <= MOST_EDITS_OF_A_VARIANT;
  }

  private static boolean isDateOrAmount(Phrase phrase) {
    return phrase.listedType().equals(SemanticClass.DATE.name())
        || phrase.listedType().equals(SemanticClass.MONEY.name());
  }

  private static String name(Phrase phrase) {
    return phrase.isName() ? phrase.wording().headPhrase() : phrase.wording().extent();
  }
}
