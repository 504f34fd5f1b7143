package dev.referent.chinese.internal.lexicon;

import dev.referent.core.internal.analysis.Word;
import java.util.List;

/** A word's place in a name. It stands where English has capitals: in the word's shape. */
public enum NameTag {
  NONE(SemanticClass.UNKNOWN, false),
  STARTS_PERSON(SemanticClass.PER, true),
  IN_PERSON(SemanticClass.PER, false),
  STARTS_ORGANIZATION(SemanticClass.ORG, true),
  IN_ORGANIZATION(SemanticClass.ORG, false),
  STARTS_PLACE(SemanticClass.LOC, true),
  IN_PLACE(SemanticClass.LOC, false);

  public static final List<NameTag> ALL = List.of(values());

  private static final char SEPARATOR = ' ';

  private final SemanticClass kind;
  private final boolean starts;

  NameTag(SemanticClass kind, boolean starts) {
    this.kind = kind;
    this.starts = starts;
  }

  public static NameTag of(Word word) {
    return word.isCapitalized() ? ALL.get(word.shape().charAt(1) - '0') : NONE;
  }

  public SemanticClass kind() {
    return kind;
  }

  public boolean starts() {
    return starts;
  }

  public boolean continues() {
    return this != NONE && !starts;
  }

  /** A folded word, which holds no space, together with this tag, for {@link Lexicon#word}. */
  public String spelling(String folded) {
    return this == NONE ? folded : folded + SEPARATOR + ordinal();
  }

  static NameTag in(String spelling) {
    int at = spelling.indexOf(SEPARATOR);
    return at < 0 ? NONE : ALL.get(spelling.charAt(at + 1) - '0');
  }

  String without(String spelling) {
    return this == NONE ? spelling : spelling.substring(0, spelling.indexOf(SEPARATOR));
  }

  String shape() {
    return this == NONE ? "" : "X" + ordinal();
  }
}
