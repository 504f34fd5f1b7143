package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.analysis.Word;
import dev.referent.learning.internal.ChoiceModel;
import dev.referent.learning.internal.Clues;
import java.util.List;
import java.util.stream.IntStream;

/** Tells speech from the titles, terms and borrowed words that also stand in quotation marks. */
public final class Utterances {
  private static final int NEAR_TOKENS = 40;
  private static final int VERB_REACH = 4;

  private Utterances() {}

  /** The same analysis with only those quotations that are speech. */
  public static Analysis only(Language language, Analysis analysis, ChoiceModel model) {
    return analysis.withQuotations(
        IntStream.range(0, analysis.quotations().size())
            .filter(q -> model.score(clues(language, analysis, q)) > 0)
            .mapToObj(analysis.quotations()::get)
            .toList());
  }

  public static Clues clues(Language language, Analysis analysis, int number) {
    List<Quotation> all = analysis.quotations();
    Quotation own = all.get(number);
    Pause lead = Pause.before(analysis, own);
    Pause ending = Pause.ending(analysis, own);
    Word opening = analysis.token(Math.min(own.first() + 1, own.last())).word();
    boolean small = opening.form().codePoints().limit(1).anyMatch(Character::isLowerCase);
    return new Clues()
        .add("speech")
        .add("length " + Clues.band(own.last() - own.first() - 1, 1, 2, 4, 8, 20))
        .add("after " + lead + ", ends in " + ending)
        .add("after " + lead + (small ? ", small letter" : ""))
        .add("ends in " + ending)
        .addIf(
            IntStream.rangeClosed(1, VERB_REACH)
                .anyMatch(i -> language.isSpeechVerb(analysis, own.last() + i)),
            "verb after")
        .addIf(
            IntStream.rangeClosed(1, VERB_REACH)
                .anyMatch(i -> language.isSpeechVerb(analysis, own.first() - i)),
            "verb before")
        .addIf(own.speaker() >= 0, "speaker by rule")
        .addIf(
            IntStream.range(own.first(), own.last())
                .anyMatch(i -> analysis.token(i).relation().equals("nsubj")),
            "has a subject")
        .addIf(
            number > 0 && own.first() - all.get(number - 1).last() < NEAR_TOKENS, "follows another")
        .addIf(
            number + 1 < all.size() && all.get(number + 1).first() - own.last() < NEAR_TOKENS,
            "precedes another");
  }
}
