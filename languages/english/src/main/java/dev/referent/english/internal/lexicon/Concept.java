package dev.referent.english.internal.lexicon;

/** The WordNet synsets that gender and entity type are read from, by lemma and sense number. */
public enum Concept {
  MALE("male", 2),
  FEMALE("female", 2),
  PERSON("person", 1),
  ARTIFACT("artifact", 1),
  LOCATION("location", 1),
  GROUP("group", 1),
  POLITICAL_UNIT("political unit", 1),
  ORGANIZATION("organization", 1),
  WEAPON("weapon", 1),
  VEHICLE("vehicle", 1),
  INDUSTRIAL_PLANT("industrial plant", 1),
  FACILITY("facility", 1),
  ENTITY("entity", 1),
  ABSTRACTION("abstraction", 6),
  PHYSICAL_ENTITY("physical entity", 1),
  OBJECT("object", 1),
  WHOLE("whole", 2);

  final String lemma;
  final int sense;

  Concept(String lemma, int sense) {
    this.lemma = lemma;
    this.sense = sense;
  }
}
