package dev.referent.rewriting.internal;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.rewriting.Source;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds other words of an entity, for a pronoun that surely means them and less surely its name:
 * "the doctor", where it is doubtful that the doctor is Dr. Vale.
 */
record StandIns(Language language, Analysis analysis, Voices voices, double bar) {
  private static final int FARTHEST = 40;

  /** With the surest before it, the nearest on a tie, if that reaches the bar and the name not. */
  Place orName(Place place) {
    Chain chain = place.chain();
    if (place.confidence() >= bar
        || place.phrase().pronoun().person() != 3
        || !chain.confidences().isFitted(place.mention())
        || chain.isNamedByUser()
        || chain.isNamedApart()) {
      return place;
    }
    List<Integer> earlier =
        IntStream.range(Math.max(0, place.mention() - FARTHEST), place.mention())
            .filter(i -> chain.source(i).isPresent() && !chain.confidences().isAnchor(i))
            .boxed()
            .toList();
    Place surest = place;
    for (int i : earlier) {
      double confidence = chain.confidences().between(place.mention(), i);
      Source source = chain.source(i).orElseThrow();
      if (confidence >= Math.max(bar, surest.confidence())
          && fits(source, place.phrase())
          && (isPlain(source) || isRepeated(chain, earlier, source))) {
        surest = new Place(chain, place.mention(), new Place.StandIn(source, confidence));
      }
    }
    return surest;
  }

  /** What one person calls another, such as "sir" or "that hussy", is not the narrator's word. */
  private boolean fits(Source source, Phrase pronoun) {
    Phrase phrase = source.phrase();
    int quotation = analysis.quotationAt(phrase.head());
    boolean name = source.rank() == Source.Rank.NAME && !language.isTitle(analysis, phrase);
    boolean description =
        (phrase.determiner() != Phrase.Determiner.NONE
                || phrase.agreement().number() == GrammaticalNumber.PLURAL)
            && (quotation < 0 || quotation == analysis.quotationAt(pronoun.head()));
    return (name || description)
        && phrase.agreement().isCompatibleWith(pronoun.agreement())
        && voices.canCopy(source, pronoun);
  }

  /** An epithet such as "the poor wretch" would add a judgment wherever it was copied. */
  private boolean isPlain(Source source) {
    return source.rank() == Source.Rank.NAME
        || IntStream.range(source.first(), source.phrase().head())
            .noneMatch(token -> analysis.token(token).relation().equals("amod"));
  }

  private static boolean isRepeated(Chain chain, List<Integer> mentions, Source source) {
    List<String> modifiers = source.phrase().wording().modifiers();
    return mentions.stream()
            .filter(i -> chain.phrase(i).wording().modifiers().equals(modifiers))
            .count()
        > 1;
  }
}
