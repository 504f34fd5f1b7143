package dev.referent.linking.internal;

import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Genders;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.languages.internal.Languages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the named entities out of results, without analysing a text again. */
final class Sightings {
  private static final int MOST_DESCRIPTIONS = 8;
  private static final int MOST_PLACES_READ = 4;
  private static final int CHARACTERS_AROUND = 160;
  private static final int MOST_WORDS = 48;
  private static final int NAMES_AROUND = 6;

  private static final Pattern PERIOD = Pattern.compile("\\p{Lu}\\D* \\p{Lu}\\D*");

  private final Terms terms;
  private final Map<String, Name> ofPeople = new HashMap<>();
  private final Map<String, Name> ofThings = new HashMap<>();
  private final Map<String, NameGrammar> grammars = new HashMap<>();

  Sightings(Terms terms) {
    this.terms = terms;
  }

  List<Sighting> in(String key, Resolution resolution, UnaryOperator<Span> offsets) {
    terms.nextDocument();
    NameGrammar grammar = grammar(resolution.language());
    String text = resolution.document().text();
    List<Named> named = withSurnamesJoined(named(resolution));
    List<Sighting> sightings = new ArrayList<>();
    List<String> neighbours = named.stream().map(each -> "@" + each.name().key()).toList();
    Map<Span, Sighting> byMention = new HashMap<>();
    for (int i = 0; i < named.size(); i++) {
      Interruption.check();
      Named each = named.get(i);
      Entity entity = each.entity();
      Set<String> own = new HashSet<>();
      each.names().forEach(name -> own.addAll(grammar.topicWords(name.text())));
      Set<String> context = wordsAround(each, text, grammar, own);
      for (String near :
          neighbours.subList(
              Math.max(0, i - NAMES_AROUND), Math.min(named.size(), i + NAMES_AROUND + 1))) {
        context.add(near);
      }
      context.remove(neighbours.get(i));
      Mention first = each.mentions().get(0);
      sightings.add(
          new Sighting(
              key,
              each.mentions().stream()
                  .sorted(Comparator.comparing(Mention::span))
                  .map(mention -> offsets.apply(mention.span()))
                  .flatMapToInt(span -> IntStream.of(span.start(), span.end()))
                  .toArray(),
              List.copyOf(each.names()),
              Named.typeOf(entity),
              each.toldGender(),
              entity.knownId().orElse(null),
              terms.of(context),
              terms.of(
                  roles(each, grammar)
                      .filter(word -> !own.contains(word))
                      .collect(Collectors.toSet())),
              first.antecedent().map(byMention::get).orElse(null),
              (float) first.probability().orElse(1)));
      each.mentions()
          .forEach(mention -> byMention.put(mention.span(), sightings.get(sightings.size() - 1)));
    }
    return sightings;
  }

  Name name(String text, EntityType type) {
    boolean personal = type == EntityType.PERSON;
    return (personal ? ofPeople : ofThings)
        .computeIfAbsent(text, unseen -> Name.of(text, personal, grammarOf(text)));
  }

  /** A Latin name is read alike in any text, so that it links across languages. */
  private NameGrammar grammarOf(String name) {
    return grammar(
        name.codePoints().anyMatch(Character::isIdeographic)
            ? LanguageGuess.of(name).readAs()
            : Languages.fallback().code());
  }

  private NameGrammar grammar(String language) {
    return grammars.computeIfAbsent(
        language,
        code ->
            Languages.withCode(code).map(each -> each.bundled().names()).orElse(NameGrammar.PLAIN));
  }

  private List<Named> named(Resolution resolution) {
    List<Named> named = new ArrayList<>();
    Set<Integer> starts = new HashSet<>();
    Set<Integer> ends = new HashSet<>();
    Set<Integer> lists = new HashSet<>();
    // The shortest come first, so a phrase such as "Intel and AMD" meets its members' edges.
    resolution.entities().stream()
        .flatMap(
            entity ->
                entity.mentions().stream()
                    .filter(mention -> mention.kind() == MentionKind.NAME)
                    .map(mention -> Map.entry(mention, entity)))
        .sorted(Comparator.comparingInt(use -> use.getKey().span().length()))
        .forEach(
            use -> {
              boolean newStart = starts.add(use.getKey().start());
              boolean newEnd = ends.add(use.getKey().end());
              if (!newStart && !newEnd && use.getValue().number() == GrammaticalNumber.PLURAL) {
                lists.add(use.getValue().id());
              }
            });
    for (Entity entity : resolution.entities()) {
      if (entity.members().isEmpty() && !lists.contains(entity.id()) && !isDateOrPost(entity)) {
        named.addAll(Named.of(entity, text -> name(text, Named.typeOf(entity))));
      }
    }
    return named;
  }

  /** "Monday" and "the Prime Minister" mean something else in each document. */
  private static boolean isDateOrPost(Entity entity) {
    return entity.type() == EntityType.TIME
        ? !PERIOD.matcher(entity.name()).matches()
        : entity.type() == EntityType.PERSON
            && entity.number() == GrammaticalNumber.SINGULAR
            && entity.knownId().isEmpty()
            && entity.mentions().stream()
                .filter(mention -> mention.kind() == MentionKind.NAME)
                .allMatch(mention -> mention.text().equalsIgnoreCase("the " + entity.name()));
  }

  /** A lone surname is the one person whose full name its document gives. */
  private static List<Named> withSurnamesJoined(List<Named> all) {
    Map<String, List<Named>> bearers = new HashMap<>();
    for (Named each : all) {
      PersonName name = each.name().person();
      if (name != null && name.isFull()) {
        bearers.computeIfAbsent(name.last(), unseen -> new ArrayList<>()).add(each);
      }
    }
    List<Named> kept = new ArrayList<>();
    for (Named each : all) {
      PersonName name = each.name().person();
      List<Named> full =
          name == null || name.isFull() || !name.title().isEmpty()
              ? List.of()
              : bearers.getOrDefault(name.last(), List.of());
      if (full.size() == 1 && !Genders.areOpposite(each.toldGender(), full.get(0).toldGender())) {
        full.get(0).mentions().addAll(each.mentions());
        full.get(0).names().add(each.name());
      } else {
        kept.add(each);
      }
    }
    return kept;
  }

  private static Set<String> wordsAround(
      Named named, String text, NameGrammar grammar, Set<String> own) {
    Set<String> words = new HashSet<>();
    for (Mention mention :
        named.mentions().subList(0, Math.min(MOST_PLACES_READ, named.mentions().size()))) {
      for (String word : grammar.topicWords(passage(text, mention.span()))) {
        if (words.size() < MOST_WORDS && !own.contains(word)) {
          words.add(word);
        }
      }
    }
    return words;
  }

  private static String passage(String text, Span mention) {
    int start = Math.max(0, mention.start() - CHARACTERS_AROUND);
    int end = Math.min(text.length(), mention.start() + CHARACTERS_AROUND);
    while (start > 0 && start < mention.start() && isInWord(text.charAt(start - 1))) {
      start++;
    }
    while (end < text.length() && end > mention.start() && isInWord(text.charAt(end))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isInWord(char letter) {
    return Character.isLetter(letter) && !Character.isIdeographic(letter);
  }

  /** "A dentist" and "senator John Reed" for a person, and "Paris, Texas" for a place. */
  private static Stream<String> roles(Named named, NameGrammar grammar) {
    EntityType type = named.entity().type();
    return named.mentions().stream()
        .filter(mention -> mention.kind() != MentionKind.PRONOUN)
        .limit(MOST_DESCRIPTIONS)
        .map(
            mention ->
                type == EntityType.PERSON
                    ? mention.text()
                    : type == EntityType.PLACE && mention.kind() == MentionKind.NAME
                        ? mention.text().substring(Named.beforeRegion(mention.text()).length())
                        : "")
        .flatMap(words -> grammar.topicWords(words).stream());
  }
}
