package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;

/** Whether two names can be one person's. */
final class PersonNames {
  private PersonNames() {}

  /** As Mr., Mrs. and Miss Vale have. */
  static boolean haveRivalTitles(Phrase a, Phrase b) {
    return a.name().titleClashesWith(b.name());
  }

  static boolean areAlike(NameParts a, NameParts b) {
    if (!a.firstName().isEmpty() && !b.firstName().isEmpty()) {
      return a.lastName().equals(b.lastName())
          ? a.firstName().charAt(0) == b.firstName().charAt(0)
          : a.firstName().equals(b.firstName());
    }
    return isShortFor(a.lastName(), b) || isShortFor(b.lastName(), a);
  }

  private static boolean isShortFor(String word, NameParts name) {
    return name.lastName().contains(word) || name.firstName().startsWith(word);
  }
}
