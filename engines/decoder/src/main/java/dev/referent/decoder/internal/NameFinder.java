package dev.referent.decoder.internal;

import dev.referent.core.KnownEntity;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Unit;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.KnownNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds where a document uses the user's names. The longest name at a place wins. */
final class NameFinder {
  private static final int LONGEST_NAME = 200;

  /** A use of a known entity's name, and the first and last token that it touches. */
  record Use(Span span, int first, int last, KnownEntity entity) {}

  private NameFinder() {}

  static List<Use> find(Language language, Analysis analysis, KnownNames known) {
    if (known.isEmpty()) {
      return List.of();
    }
    List<Unit> units = language.units(analysis);
    List<Use> uses = new ArrayList<>();
    for (int first = 0; first < units.size(); first++) {
      Interruption.check();
      Unit opening = units.get(first);
      KnownEntity found = null;
      int foundLast = first;
      String spelling = "";
      for (int last = first; last < units.size() && !units.get(last).form().isEmpty(); last++) {
        spelling = spelling.concat(units.get(last).form().toLowerCase(Locale.ROOT));
        if (spelling.length() > LONGEST_NAME || !known.anyStartsWith(language, spelling)) {
          break;
        }
        KnownNames.Bearer bearer = known.bearerOf(language, spelling);
        if (bearer != null
            && !(bearer.capitalized() && first == last && isCommon(language, analysis, opening))) {
          found = bearer.entity();
          foundLast = last;
        }
      }
      if (found != null) {
        Unit closing = units.get(foundLast);
        Span span = new Span(opening.span().start(), closing.span().end());
        uses.add(new Use(span, opening.token(), closing.token(), found));
      }
      first = foundLast;
    }
    return uses;
  }

  /** As "will" is, and the "Will" of "Will you come?", where a known entity is called Will. */
  private static boolean isCommon(Language language, Analysis analysis, Unit unit) {
    return Character.isLowerCase(unit.form().codePointAt(0))
        || language.rulesOutName(analysis.tag(unit.token()));
  }
}
