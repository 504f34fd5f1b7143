package dev.referent.core.internal.known;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds where a document uses the user's names. The longest name at a place wins. */
final class NameFinder {
  static final int LONGEST_NAME = 200;

  /** A use of a name of the known entity with this number. */
  record Use(Span span, int entity) {}

  private NameFinder() {}

  static List<Use> find(Language language, Analysis analysis, KnownNames known) {
    if (known.isEmpty()) {
      return List.of();
    }
    KnownNames.Index index = known.index(language);
    List<Unit> units = language.units(analysis);
    List<Use> uses = new ArrayList<>();
    for (int first = 0; first < units.size(); first++) {
      KnownNames.Entry found = null;
      int foundLast = first;
      String spelling = "";
      for (int last = first; last < units.size() && !units.get(last).form().isEmpty(); last++) {
        spelling = spelling.concat(units.get(last).form().toLowerCase(Locale.ROOT));
        if (!index.prefixes().contains(spelling)) {
          break;
        }
        KnownNames.Entry entry = index.entries().get(spelling);
        if (entry != null
            && !(entry.capitalized() && isCommonWord(analysis, units.get(first), first == last))) {
          found = entry;
          foundLast = last;
        }
      }
      if (found != null && found.entity() >= 0) {
        uses.add(
            new Use(
                new Span(units.get(first).span().start(), units.get(foundLast).span().end()),
                found.entity()));
      }
      first = foundLast;
    }
    return uses;
  }

  /** As "will" is, and the "Will" of "Will you come?", where a known entity is called Will. */
  private static boolean isCommonWord(Analysis analysis, Unit unit, boolean alone) {
    return alone
        && (Character.isLowerCase(unit.form().codePointAt(0))
            || analysis.tag(unit.token()).matches("MD|VB.?|DT"));
  }
}
