package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import java.util.function.BiPredicate;

/** Tells apart names that look alike, by what kind of thing each names where it stands. */
final class NamedKinds {
  private NamedKinds() {}

  static EntityType of(Language language, Analysis analysis, Mentioned mention) {
    Phrase phrase = mention.phrase();
    return !phrase.isName() || phrase.coordinated()
        ? EntityType.UNKNOWN
        : MentionTypes.of(language, analysis, phrase, mention.subtype());
  }

  static boolean areFirmAndProduct(Link link) {
    return isOtherKind(link, EntityType.ORGANIZATION, EntityType.OBJECT, NamedKinds::leads);
  }

  static boolean arePersonAndPlace(Link link) {
    return isWhereHeIs(link)
        || isOtherKind(
            link,
            EntityType.PERSON,
            EntityType.PLACE,
            (person, place) ->
                person.isPersonsName()
                    && !place.isPersonsName()
                    && !place.listedType().isEmpty()
                    && !words(person).equals(words(place)));
  }

  /** As in "Marlow was a poet. He never lived in Marlow." A ship or a country may be "she". */
  private static boolean isWhereHeIs(Link link) {
    return link.type() == EntityType.PLACE
        && link.entity().toldGender.gender() == Gender.MALE
        && link.analysis().token(link.anaphor().head()).relation().matches("obl|nmod")
        && MentionTypes.of(link.language(), link.analysis(), link.anaphor(), null)
            == EntityType.PLACE;
  }

  /** Whether the anaphor and the entity's first name are one of each, in either order. */
  private static boolean isOtherKind(
      Link link, EntityType one, EntityType other, BiPredicate<Phrase, Phrase> test) {
    Mentioned name = link.entity().description();
    if (name == null || (link.type() != one && link.type() != other)) {
      return false;
    }
    EntityType type = of(link.language(), link.analysis(), name);
    return link.type() == one
        ? type == other && test.test(link.anaphor(), name.phrase())
        : type == one && test.test(name.phrase(), link.anaphor());
  }

  private static boolean leads(Phrase firm, Phrase product) {
    return words(product).startsWith(words(firm)) && !words(product).equals(words(firm));
  }

  private static String words(Phrase name) {
    return name.wording().headPhrase();
  }
}
