package dev.referent.decoder.internal.cast;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.Genders;
import dev.referent.core.internal.analysis.PersonName;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A member of the cast, and the forms of which they are the usual bearer. */
final class Person {
  final List<Form> forms = new ArrayList<>();
  final Set<String> givenNames = new LinkedHashSet<>();
  final Set<String> surnames = new LinkedHashSet<>();
  Gender gender = Gender.UNKNOWN;
  int firstPlace = Integer.MAX_VALUE;
  int lastPlace;
  int uses;

  void add(Form form, Gender told) {
    forms.add(form);
    gender = gender == Gender.UNKNOWN ? told : gender;
    firstPlace = Math.min(firstPlace, form.places.get(0));
    lastPlace = Math.max(lastPlace, form.places.get(form.uses() - 1));
    uses += form.uses();
  }

  boolean canBe(Gender other) {
    return !Genders.areOpposite(gender, other);
  }

  boolean has(PersonName.Style style) {
    return names().anyMatch(name -> name.style() == style);
  }

  Stream<PersonName> names() {
    return forms.stream().map(form -> form.name);
  }

  double linksWith(Form form) {
    return forms.stream().mapToDouble(own -> form.links.getOrDefault(own, 0.0)).sum();
  }

  int meetingsWith(Form form) {
    return forms.stream().mapToInt(own -> form.meetings.getOrDefault(own, 0)).sum();
  }
}
