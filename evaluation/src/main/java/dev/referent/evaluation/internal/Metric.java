package dev.referent.evaluation.internal;

/** What a report lists, in its order. */
public enum Metric {
  MUC("muc", "MUC"),
  B_CUBED("bcub", "B-cubed"),
  CEAF_M("ceafm", "CEAF-m"),
  CEAF_E("ceafe", "CEAF-e"),
  BLANC("blanc", "BLANC"),
  LEA("lea", "LEA"),
  MENTIONS("mentions", "Mentions"),
  /** The mean of MUC, B-cubed and CEAF-e. Reports give its F1 alone. */
  CONLL("conll", "CoNLL");

  private final String key;
  private final String label;

  Metric(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** The name in JSON. */
  public String key() {
    return key;
  }

  /** The name for people. */
  public String label() {
    return label;
  }
}
