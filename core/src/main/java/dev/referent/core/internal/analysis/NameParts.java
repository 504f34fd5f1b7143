package dev.referent.core.internal.analysis;

/** The parts of a name in lower case; a part that is missing is the empty string. */
public record NameParts(String title, String firstName, String lastName, String acronym) {
  public static final NameParts NONE = new NameParts("", "", "", "");
}
