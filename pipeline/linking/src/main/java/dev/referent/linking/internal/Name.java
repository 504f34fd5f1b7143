package dev.referent.linking.internal;

import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A name as it is compared.
 *
 * @param words without a title or a legal form
 * @param form the legal form or rank, or the empty string
 * @param key the same for spellings that differ in capitals, spaces, marks, script, title or form
 * @param person null unless it is a person's
 */
record Name(
    String text,
    List<String> words,
    String form,
    String key,
    @Nullable PersonName person,
    NameGrammar grammar) {
  private static final Pattern INITIALS = Pattern.compile("(?i:the )?[\\p{Lu}.&: ]{2,12}");

  static Name of(String text, boolean personal, NameGrammar grammar) {
    NameGrammar.ThingName thing = grammar.thing(text);
    PersonName person = personal ? grammar.person(text) : null;
    if (person == null) {
      return new Name(
          text, thing.words(), thing.form(), String.join("", thing.words()), null, grammar);
    }
    // The key keeps the written order, so that it is found whatever type a document gives it.
    String written = String.join("", grammar.words(text));
    String key =
        person.words().stream()
            .sorted(Comparator.comparingInt(written::lastIndexOf))
            .collect(Collectors.joining());
    return new Name(text, person.words(), "", key + person.suffix(), person, grammar);
  }

  boolean isInitials() {
    return words.size() == 1 && INITIALS.matcher(text).matches();
  }

  /** Whether it is too short to say who or what is meant. */
  boolean isPartial() {
    return (person != null && !person.isFull()) || isInitials() || grammar.isGeneric(words);
  }

  NameGrammar.Commonness commonness() {
    return person == null ? NameGrammar.Commonness.RARE : grammar.commonness(person);
  }
}
