package dev.referent.core;

/** Whether an entity is one thing or several. */
public enum GrammaticalNumber {
  SINGULAR,
  PLURAL,
  UNKNOWN
}
