package dev.referent.decoder.internal;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Whether two names can be one person's. */
final class PersonNames {
  private PersonNames() {}

  /** As Mr., Mrs. and Miss Vale have. */
  static boolean haveRivalTitles(Phrase a, Phrase b) {
    return a.name().titleClashesWith(b.name());
  }

  /** As Vale is, if she is known only as Miss Vale or Mrs. Vale. */
  static boolean isAManOfHerFamily(Phrase name, List<Phrase> hers) {
    return name.name().title().isEmpty()
        && name.name().firstName().isEmpty()
        && name.agreement().gender() != Gender.FEMALE
        && !hers.isEmpty()
        && hers.stream()
            .map(Phrase::name)
            .allMatch(
                own ->
                    own.exclusiveTitle()
                        && own.titleGender() == Gender.FEMALE
                        && own.firstName().isEmpty()
                        && own.lastName().equals(name.name().lastName()));
  }

  /** As "Ines and Tomas" and "Clara and Peter" do. */
  static boolean listOthers(Phrase a, Phrase b) {
    return a.coordinated()
        && a.isName()
        && a.agreement().personal()
        && b.agreement().personal()
        && Collections.disjoint(a.wording().nameWords(), b.wording().nameWords());
  }

  /** As two members of one family have. A middle name may stand in for a first one. */
  static boolean haveOtherFirstNames(Language language, Phrase a, Phrase b) {
    String one = a.name().firstName();
    String other = b.name().firstName();
    return !one.isEmpty()
        && a.name().lastName().equals(b.name().lastName())
        && Stream.concat(Stream.of(one), a.wording().nameWords().stream())
            .noneMatch(
                word ->
                    !word.equals(a.name().lastName()) && language.canBeOneFirstName(word, other))
        && !b.wording().nameWords().contains(one);
  }

  /**
   * As 张建军 and 张建国 are. Only the first need be known as a name, since a given name may also be a
   * common word.
   */
  static boolean differInLastCharacter(Phrase name, Phrase other) {
    String one = name.wording().extent();
    String given = name.name().firstName();
    return name.isPersonsName()
        && given.length() > 1
        && one.equals(name.name().lastName() + given)
        && one.length() == other.wording().extent().length()
        && one.regionMatches(0, other.wording().extent(), 0, one.length() - 1)
        && !one.equals(other.wording().extent());
  }

  static boolean areOtherGenerations(Phrase a, Phrase b) {
    return !a.name().suffix().isEmpty() && !a.name().suffix().equals(b.name().suffix());
  }

  /** As "Ines and Tomas" is, and "Ines" or "she". */
  static boolean arePairAndMember(Phrase pair, Phrase member) {
    boolean onePerson =
        member.isPersonsName()
            ? pair.wording().nameWords().containsAll(member.wording().nameWords())
            : member.isPronoun()
                && member.agreement().personal()
                && member.agreement().number() == GrammaticalNumber.SINGULAR;
    return pair.coordinated() && pair.isName() && pair.agreement().personal() && onePerson;
  }

  static boolean areAlike(NameParts a, NameParts b) {
    if (!a.firstName().isEmpty() && !b.firstName().isEmpty()) {
      return a.lastName().equals(b.lastName())
          ? a.firstName().charAt(0) == b.firstName().charAt(0)
          : a.firstName().equals(b.firstName());
    }
    return isShortFor(a.lastName(), b) || isShortFor(b.lastName(), a);
  }

  private static boolean isShortFor(String word, NameParts name) {
    return name.lastName().contains(word) || name.firstName().startsWith(word);
  }
}
