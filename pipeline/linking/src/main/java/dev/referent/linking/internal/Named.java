package dev.referent.linking.internal;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.PersonName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Mentions of one document that are taken as one entity.
 *
 * @param names the fullest first
 */
record Named(Entity entity, List<Name> names, List<Mention> mentions) {
  private static final int MOST_NAMES = 12;
  private static final int LONGEST_NAME = 200;
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  // "People's" says what kind of party or republic it is, and not who owns one.
  private static final Pattern ALL_NAME =
      Pattern.compile(
          "(?:the )?+(?:(?:first|second|third) )?+((?:(?:People|Children|Men|Women|Workers?) ?['’]s?|[\\p{Lu}\\d][^ ,'’]*+|[-–:/&\"“”]|\\p{Ll}{2,3}+(?= ))(?: |$))++");
  private static final Pattern SMALL_LETTERS = Pattern.compile("\\p{Ll}+");
  private static final Pattern ARTICLE = Pattern.compile("^(?:the|an?) ");

  /**
   * The entity, in parts where an engine has linked unlike names. In its document a wrong link
   * costs one entity, but here it would spread to all the others.
   */
  static List<Named> of(Entity entity, Function<String, Name> reader) {
    List<String> known =
        Stream.concat(Stream.of(entity.name()), entity.aliases().stream())
            .limit(MOST_NAMES)
            .toList();
    List<Named> parts =
        new ArrayList<>(List.of(new Named(entity, new ArrayList<>(), new ArrayList<>())));
    Map<Span, Named> partOf = new HashMap<>();
    if (entity.knownId().isPresent()) {
      parts.get(0).names.add(reader.apply(entity.name()));
    }
    for (Mention mention : entity.mentions()) {
      Named part = mention.antecedent().map(partOf::get).orElse(parts.get(0));
      Name name =
          nameIn(mention, known, typeOf(entity))
              .map(text -> typeOf(entity) == EntityType.PLACE ? beforeRegion(text) : text)
              .map(reader)
              .filter(each -> !each.key().isEmpty())
              .orElse(null);
      if (name != null) {
        Named akin = parts.stream().filter(each -> each.isAkinTo(name)).findFirst().orElse(null);
        boolean sure = entity.knownId().isPresent() || mention.probability().isEmpty();
        if (akin == null && !sure && !part.names.isEmpty() && parts.size() < MOST_NAMES) {
          akin = new Named(entity, new ArrayList<>(), new ArrayList<>());
          parts.add(akin);
        }
        part = akin == null ? part : akin;
        part.call(name);
      }
      part.mentions.add(mention);
      partOf.put(mention.span(), part);
    }
    return parts.get(0).names.isEmpty() || parts.get(0).name().key().isEmpty() ? List.of() : parts;
  }

  /** The "Paris" of "Paris, Texas". */
  static String beforeRegion(String place) {
    return place.split(" ?,", 2)[0];
  }

  /** Someone who is called "it" has the wrong type. */
  static EntityType typeOf(Entity entity) {
    return entity.type() == EntityType.PERSON && entity.gender() == Gender.NEUTER
        ? EntityType.UNKNOWN
        : entity.type();
  }

  Name name() {
    return names.get(0);
  }

  /** Without a pronoun or a title, an entity's gender is only a guess from its name. */
  Gender toldGender() {
    PersonName person = name().person();
    if (person == null) {
      return Gender.UNKNOWN;
    }
    return mentions.stream().anyMatch(mention -> mention.kind() == MentionKind.PRONOUN)
        ? entity.gender()
        : person.told();
  }

  private void call(Name name) {
    if (names.size() < MOST_NAMES && !names.contains(name)) {
      boolean fuller =
          !names.isEmpty()
              && entity.knownId().isEmpty()
              && (name.text().equals(entity.name())
                  ? Kinship.of(name, name()) == Kinship.NONE || name.key().equals(name().key())
                  : Kinship.of(name(), name) != Kinship.NONE
                      && name.key().length() > name().key().length());
      names.add(fuller ? 0 : names.size(), name);
    }
  }

  private boolean isAkinTo(Name other) {
    return names.stream()
        .flatMap(name -> Stream.of(Kinship.of(name, other), Kinship.of(other, name)))
        .anyMatch(kinship -> kinship.compareTo(Kinship.FIRST_WORDS) < 0);
  }

  /**
   * An entity's names leave out what a reader of its document does without, such as the year of
   * "the 2006 Winter Olympics". Among documents, that tells it from others.
   */
  private static Optional<String> nameIn(Mention mention, List<String> known, EntityType type) {
    if (mention.kind() != MentionKind.NAME || mention.text().length() > 2 * LONGEST_NAME) {
      return Optional.empty();
    }
    String text = SPACE.matcher(mention.text()).replaceAll(" ");
    String squeezed = squeezed(text);
    return known.stream()
        .filter(name -> name.length() <= LONGEST_NAME && squeezed.contains(squeezed(name)))
        .max(Comparator.comparingInt(String::length))
        .map(
            name ->
                (ALL_NAME.matcher(text).matches() || SMALL_LETTERS.matcher(name).matches())
                        && (type != EntityType.PERSON || text.startsWith(name))
                    ? ARTICLE.matcher(text).replaceFirst("")
                    : name)
        .or(
            () ->
                known.size() == 1
                    ? Optional.of(known.get(0)).filter(name -> name.length() <= LONGEST_NAME)
                    : Optional.empty());
  }

  private static String squeezed(String text) {
    return text.replace(" ", "").toLowerCase(Locale.ROOT);
  }
}
