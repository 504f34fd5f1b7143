package dev.referent.chinese.internal.phrases;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How Chinese defines a term, in either script, and points back at one of two. */
public final class ChineseCues implements Cues {
  private static final String PARTY = Parties.ROLE;
  // Not 合称 or 统称, which define a term for several phrases.
  private static final Pattern ASIDE =
      Pattern.compile(
          "[（(](?:(?:(?:以下|下文?)[简簡]?|[简簡])[称稱][为為]?[:：]?|(?=(?:"
              + PARTY
              + ")[）)]))([^（()）]{1,40})[）)]");
  private static final Pattern TERM = Pattern.compile("[^\\s\"“”「」『』《》或、，,]{2,}");
  private static final Pattern LABEL =
      Pattern.compile("(" + PARTY + ")(?:[（(][^（()）]{1,10}[）)])?[:：]");

  private static final Pattern TITLE = Pattern.compile("(?>" + PARTY + ")(?=\\p{L})");
  private static final Pattern ANOTHER = Pattern.compile("另外?一?[个個位]\\z");
  private static final int LONGEST_ANOTHER = 4;

  @Override
  public List<Definition> definitions(String text) {
    List<Definition> found = new ArrayList<>();
    for (Matcher aside = ASIDE.matcher(text); aside.find(); ) {
      for (Matcher term = TERM.matcher(text).region(aside.start(1), aside.end(1)); term.find(); ) {
        found.add(new Definition(new Span(term.start(), term.end()), aside.start(), Form.ASIDE));
      }
    }
    for (Matcher title = TITLE.matcher(text); title.find(); ) {
      found.add(new Definition(new Span(title.start(), title.end()), title.end(), Form.TITLE));
    }
    for (Matcher label = LABEL.matcher(text); label.find(); ) {
      found.add(new Definition(new Span(label.start(1), label.end(1)), label.end(), Form.LABEL));
    }
    return found;
  }

  /** Not in 另一个北京人, where it goes with the last noun. */
  @Override
  public boolean isAnother(Analysis analysis, Phrase name) {
    int start = analysis.token(name.first()).span().start();
    return ANOTHER
            .matcher(analysis.document().text())
            .region(Math.max(0, start - LONGEST_ANOTHER), start)
            .find()
        && !analysis.tag(name.last() + 1).matches("N.|DE.");
  }

  @Override
  public Pointer pointer(Analysis analysis, Phrase phrase) {
    return switch (phrase.wording().extent()) {
      case "前者" -> Pointer.FORMER;
      case "后者" -> Pointer.LATTER;
      // After a noun, as in 夫妻两人, they only count it.
      case "双方", "两人", "二人", "他俩", "她俩" ->
          analysis.tag(phrase.first() - 1).matches("N[NR]|PN") ? Pointer.NONE : Pointer.BOTH;
      default -> Pointer.NONE;
    };
  }
}
