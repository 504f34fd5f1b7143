package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.lexicon.NameList;
import dev.referent.languages.internal.Words;
import java.util.List;
import java.util.Set;

/** Takes names apart, and looks them up. Every name is a list of lower-case words. */
final class Names {
  private static final Set<String> MALE_TITLES =
      Words.of(
          "mr mister sir lord king prince duke count earl baron uncle father brother master monsieur herr don signor squire emperor pope");
  private static final Set<String> FEMALE_TITLES =
      Words.of(
          "mrs ms miss madam madame mme mlle mademoiselle lady queen princess duchess countess baroness dame aunt mother sister mistress frau empress");
  private static final Set<String> OTHER_TITLES =
      Words.of(
          "mx dr doctor prof professor rev reverend captain capt colonel col major general gen lieutenant lt sergeant sgt admiral judge justice president senator sen governor gov mayor minister secretary bishop cousin inspector officer");
  private static final Set<String> ORGANIZATION_ENDINGS =
      Words.of(
          "inc corp corporation co company ltd limited llc plc gmbh group bank party university college institute association society council committee commission agency department ministry foundation union club fc");
  private static final Set<String> MARRIED_OR_NOT = Words.of("mrs miss");
  private static final Set<String> GENERATIONS = Words.of("jr sr");

  private Names() {}

  static NameParts parts(List<String> name) {
    int start = 0;
    int end = name.size();
    for (int i = 0; i < name.size() - 1; i++) {
      start = isTitle(bare(name.get(i))) ? i + 1 : start;
    }
    String ending = end - start > 1 ? bare(name.get(end - 1)) : "";
    if (GENERATIONS.contains(ending) || ending.equals("esq")) {
      end--;
    }
    String title = start == 0 ? "" : bare(name.get(start - 1));
    Gender gender =
        MALE_TITLES.contains(title)
            ? Gender.MALE
            : FEMALE_TITLES.contains(title) ? Gender.FEMALE : Gender.UNKNOWN;
    return NameParts.of(end - start > 1 ? name.get(start) : "", name.get(end - 1))
        .withTitle(title, gender, MARRIED_OR_NOT.contains(title))
        .withSuffix(GENERATIONS.contains(ending) ? ending : "");
  }

  static Denotation denotation(Lexicon lexicon, List<String> name, NameParts parts) {
    if (ORGANIZATION_ENDINGS.contains(bare(parts.lastName()))) {
      return Denotation.thing(Denotation.ORGANIZATION);
    }
    if (parts.titleGender() != Gender.UNKNOWN) {
      return Denotation.person(parts.titleGender());
    }
    int whole = lexicon.nameLists(String.join(" ", name));
    int first =
        lexicon.nameLists(parts.firstName().isEmpty() ? parts.lastName() : parts.firstName());
    boolean titled = !parts.title().isEmpty();
    if (NameList.FIRST_NAME.isIn(first)
        && !NameList.COUNTRY.isIn(whole)
        && !(titled && parts.firstName().isEmpty())) {
      return Denotation.person(
          NameList.MALE.isIn(first)
              ? Gender.MALE
              : NameList.FEMALE.isIn(first) ? Gender.FEMALE : Gender.UNKNOWN);
    }
    if (titled) {
      return Denotation.person(Gender.UNKNOWN);
    }
    boolean place =
        NameList.CITY.isIn(whole) || NameList.REGION.isIn(whole) || NameList.COUNTRY.isIn(whole);
    boolean organization = NameList.ORGANIZATION.isIn(whole);
    boolean surname = NameList.SURNAME.isIn(whole);
    if (place != organization && !surname) {
      return Denotation.thing(place ? Denotation.POLITICAL : Denotation.ORGANIZATION);
    }
    // The lists overlap, so a name on several of them has no type.
    return place || organization
        ? Denotation.thing("")
        : surname ? Denotation.person(Gender.UNKNOWN) : Denotation.UNKNOWN;
  }

  static String bare(String word) {
    return word.replace(".", "");
  }

  private static boolean isTitle(String word) {
    return MALE_TITLES.contains(word)
        || FEMALE_TITLES.contains(word)
        || OTHER_TITLES.contains(word);
  }
}
