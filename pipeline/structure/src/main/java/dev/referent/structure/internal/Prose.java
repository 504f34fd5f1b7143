package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.Markup;
import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;
import java.util.List;
import java.util.Optional;

/**
 * A document without its markup, from which its language can be told. For one thread and one use.
 */
public final class Prose {
  private static final String DECODED =
      "the mail's text is in base64 or quoted-printable, so it was decoded; the output and its offsets are those of the decoded mail";

  private final Findings found;

  private final List<String> warnings;

  private Prose(Findings found, List<String> warnings) {
    this.found = found;
    this.warnings = warnings;
  }

  /** Tokens that the user gave are taken as they are. */
  public static Prose of(Document document) {
    if (document.sentences().isPresent()) {
      return new Prose(asWritten(document), List.of());
    }
    Document input =
        document.markup().equals(Optional.of(Markup.MAIL)) ? decoded(document) : document;
    Findings found = new Findings(input);
    Printout.hideColours(found);
    found.next();
    readMarkup(found);
    found.next();
    return new Prose(found, input.text().equals(document.text()) ? List.of() : List.of(DECODED));
  }

  private static Document decoded(Document mail) {
    String text = new MailParts(mail.text()).decoded();
    if (text.equals(mail.text())) {
      return mail;
    }
    if (mail.mentions().isPresent() || !mail.turns().isEmpty()) {
      throw new ReferentException("no spans can be given for a mail in base64 or quoted-printable");
    }
    return Document.of(text).withMarkup(Markup.MAIL);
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
        if (found.input().markup().isPresent() || !Mail.readIfPasted(found)) {
          MarkdownBlocks.read(found);
        }
      }
      case HTML -> Html.read(found, new Span(0, found.text().length()));
      case MAIL -> {
        PlainConventions.read(found);
        Mail.read(found);
      }
      case SUBTITLES -> Subtitles.read(found);
    }
  }

  public List<String> warnings() {
    return warnings;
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
