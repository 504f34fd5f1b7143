package dev.referent.core;

/** What an entity is, in the same terms for every engine and scheme. */
public enum EntityType {
  PERSON,
  ORGANIZATION,
  PLACE,
  TIME,
  OBJECT,
  EVENT,
  ABSTRACT,
  UNKNOWN
}
