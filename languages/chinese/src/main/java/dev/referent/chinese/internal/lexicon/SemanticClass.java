package dev.referent.chinese.internal.lexicon;

import java.util.List;

/** The nine classes of Wang and Ngai's section 4.1. Models store their positions. */
public enum SemanticClass {
  UNKNOWN,
  PER,
  ORG,
  GPE,
  LOC,
  FAC,
  VEH,
  WEA,
  DATE,
  MONEY;

  static final List<SemanticClass> ALL = List.of(values());

  public boolean isPlace() {
    return this == GPE || this == LOC || this == FAC;
  }
}
