package dev.referent.english.internal.phrases;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How English defines a term, and points back at one of two. */
public final class EnglishCues implements Cues {
  private static final String QUOTED = "[\"“'‘](?:[Tt]he\\s+)?(\\p{L}[^\"“”'‘’()]{0,40}?),?[\"”'’]";
  private static final Pattern TERM = Pattern.compile(QUOTED);
  private static final Pattern BRACKET = Pattern.compile("(?<=[\\s\\p{Z}])\\(([^()]{2,120})\\)");
  // Not "together" or "each", which define a term for several phrases.
  private static final Pattern ONLY_TERMS =
      Pattern.compile(
          "(?:[\\s,]|the|this|or|and|here(?:in)?after|referred|to|as|called|" + QUOTED + ")++");
  private static final Pattern INITIALS = Pattern.compile("\\p{Lu}[\\p{Lu}&.]{1,9}");
  private static final Pattern MEANS =
      Pattern.compile(QUOTED + "\\s{1,9}(?:means|shall\\smean)\\s");
  // A full name must fill the line, since a party's label may also open what the party says.
  private static final Pattern PARTY =
      Pattern.compile(
          "(?m)^(Landlord|Tenant|Less(?:or|ee)|Licens(?:or|ee)|Employe[re]|Buyer|Purchaser|Seller|Vendor|Supplier|Contractor|Borrower|Lender|Guarantor|Plaintiff|Defendant)"
              + ":\\h*+(?=\\p{Lu}\\S*+(?:\\h[\\p{Lu}&]\\S*+){1,5}+\\h*+$)");

  @Override
  public List<Definition> definitions(String text) {
    List<Definition> found = new ArrayList<>();
    for (Matcher bracket = BRACKET.matcher(text); bracket.find(); ) {
      if (INITIALS.matcher(bracket.group(1)).matches()) {
        found.add(new Definition(term(bracket), bracket.start(), Form.INITIALS));
      } else if (ONLY_TERMS.matcher(bracket.group(1)).matches()) {
        for (Matcher term = TERM.matcher(text).region(bracket.start(), bracket.end());
            term.find(); ) {
          found.add(new Definition(term(term), bracket.start(), Form.ASIDE));
        }
      }
    }
    for (Matcher means = MEANS.matcher(text); means.find(); ) {
      found.add(new Definition(term(means), means.end(), Form.LABEL));
    }
    for (Matcher party = PARTY.matcher(text); party.find(); ) {
      found.add(new Definition(term(party), party.end(), Form.LABEL));
    }
    // A quoted word in lower case is a gloss, and its later uses are ordinary ones.
    found.removeIf(each -> !Character.isUpperCase(text.codePointAt(each.term().start())));
    return found;
  }

  private static Span term(Matcher match) {
    return new Span(match.start(1), match.end(1));
  }

  /** As in "is a welder", "known as Gus" and "his own master". */
  @Override
  public boolean isPredicate(Analysis analysis, int noun) {
    return IntStream.range(analysis.token(noun).subtreeFirst(), noun)
        .filter(token -> analysis.token(token).parent() == noun)
        .anyMatch(
            token ->
                analysis.token(token).relation().equals("cop")
                    || analysis.lower(token).equals("as")
                    || analysis.lower(token).equals("own"));
  }

  /** Not in "another Norvik product", where it goes with the last noun. */
  @Override
  public boolean isAnother(Analysis analysis, Phrase name) {
    return analysis.lower(name.headFirst() - 1).equals("another")
        && !analysis.tag(name.headLast() + 1).matches("NN.*|JJ|HYPH|POS|VBG");
  }

  @Override
  public Pointer pointer(Analysis analysis, Phrase phrase) {
    Pointer pointer =
        switch (phrase.wording().extent()) {
          case "the former" -> Pointer.FORMER;
          case "the latter" -> Pointer.LATTER;
          case "the two", "the pair" -> Pointer.BOTH;
          default -> Pointer.NONE;
        };
    return pointer != Pointer.NONE && analysis.tag(phrase.first() + 2).matches("NN.*|JJ|CD")
        ? Pointer.NONE
        : pointer;
  }
}
