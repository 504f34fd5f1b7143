package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.Markup;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;

/**
 * A document without its markup, from which its language can be told. For one thread and one use.
 */
public final class Prose {
  private final Findings found;

  private Prose(Findings found) {
    this.found = found;
  }

  /** Tokens that the user gave are taken as they are. */
  public static Prose of(Document document) {
    if (document.sentences().isPresent()) {
      return new Prose(asWritten(document));
    }
    Findings found = new Findings(document);
    Printout.hideColours(found);
    found.next();
    readMarkup(found);
    found.next();
    return new Prose(found);
  }

  static Findings asWritten(Document document) {
    Findings found = new Findings(document);
    readMarkup(found);
    found.showAll();
    return found;
  }

  private static void readMarkup(Findings found) {
    Markup markup = found.input().markup().orElse(Markup.MARKDOWN);
    switch (markup) {
      case PLAIN -> PlainConventions.read(found);
      case MARKDOWN -> {
        PlainConventions.read(found);
        MarkdownBlocks.read(found);
      }
      case HTML -> Html.read(found, new Span(0, found.text().length()));
      case SUBTITLES -> Subtitles.read(found);
    }
  }

  public String text() {
    return found.text();
  }

  /** Finishes with what only a language can tell: which hyphens break a word, and who speaks. */
  public Structure structure(Language language) {
    if (found.input().sentences().isEmpty()) {
      Printout.joinBrokenWords(found, language::keepsHyphen);
      found.next();
      Transcript.read(found, language::kindOfLabel);
      found.next();
    }
    return found.structure();
  }
}
