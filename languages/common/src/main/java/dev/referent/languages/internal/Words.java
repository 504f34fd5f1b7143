package dev.referent.languages.internal;

import java.util.Set;

/** Word lists, written as words with single spaces between them. */
public final class Words {
  private Words() {}

  public static Set<String> of(String list) {
    return Set.of(list.split(" ", -1));
  }
}
