package dev.referent.linking.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Genders;
import dev.referent.core.internal.analysis.NameGrammar;
import java.util.EnumSet;
import java.util.Set;

/** The facts that keep two entities apart, whatever the weights say. */
final class Apart {
  // About one word that few other documents have.
  private static final double SOME_CONTEXT = 0.6;
  private static final double MUCH_CONTEXT = 2.5;

  private Apart() {}

  static boolean are(Profile brief, Profile full, Kinship kinship, Terms terms) {
    double context = terms.shared(brief.context, full.context);
    return always(brief, full)
        || areFirmAndOffshoot(brief, full, kinship)
        || isOnlyAUsualWord(brief, kinship, context)
        || areOfOtherKinds(brief, full, context)
        || areNamesakes(brief, full, context, terms);
  }

  /** Even where a document links them. */
  static boolean always(Profile one, Profile other) {
    return Genders.areOpposite(one.gender, other.gender)
        || haveOtherForms(one, other)
        || areOtherGenerations(one.name(), other.name());
  }

  /** Siemens AG is not Siemens Ltd. */
  private static boolean haveOtherForms(Profile one, Profile other) {
    return !one.form.isEmpty() && !other.form.isEmpty() && !one.form.equals(other.form);
  }

  /** Intel is not Intel Capital or Intel Core. */
  private static boolean areFirmAndOffshoot(Profile brief, Profile full, Kinship kinship) {
    return kinship == Kinship.FIRST_WORDS
        && !(brief.type == EntityType.PLACE && full.type == EntityType.PLACE);
  }

  /** The Baker of one document is not the only Baker of another, for that alone. */
  private static boolean isOnlyAUsualWord(Profile brief, Kinship kinship, double context) {
    return context == 0
        && (kinship == Kinship.SURNAME || kinship == Kinship.GIVEN_NAME)
        && brief.name().commonness() != NameGrammar.Commonness.RARE;
  }

  private static boolean areOtherGenerations(Name one, Name other) {
    return one.person() != null
        && other.person() != null
        && one.person().isFull()
        && !one.person().suffix().equals(other.person().suffix());
  }

  /** A type is itself a guess. A pronoun, or a name that people often bear, bears it out. */
  private static boolean areOfOtherKinds(Profile one, Profile other, double context) {
    Set<EntityType> types = EnumSet.of(one.type, other.type);
    if (types.size() == 1 || types.contains(EntityType.UNKNOWN)) {
      return false;
    }
    boolean oneWord = other.name().words().size() == 1;
    if (!types.contains(EntityType.PERSON)) {
      return oneWord
          && context < SOME_CONTEXT
          && types.equals(EnumSet.of(EntityType.PLACE, EntityType.ORGANIZATION));
    }
    Profile person = one.type == EntityType.PERSON ? one : other;
    boolean surely =
        person.gender != Gender.UNKNOWN
            || person.name().commonness() != NameGrammar.Commonness.RARE;
    return types.contains(EntityType.PLACE)
        ? surely || context < SOME_CONTEXT
        : surely && oneWord && context < MUCH_CONTEXT;
  }

  /** The commoner a name, the more its bearers must have in common. */
  private static boolean areNamesakes(Profile one, Profile other, double context, Terms terms) {
    if (one.type != other.type || other.context.length == 0) {
      return false;
    }
    boolean describedApart =
        one.roles.length > 0 && other.roles.length > 0 && terms.shared(one.roles, other.roles) == 0;
    return switch (other.name().commonness()) {
      case VERY_COMMON -> context < (describedApart ? MUCH_CONTEXT : SOME_CONTEXT);
      case USUAL -> describedApart && context < MUCH_CONTEXT;
      case RARE -> describedApart && one.type == EntityType.PLACE && context < MUCH_CONTEXT;
    };
  }
}
