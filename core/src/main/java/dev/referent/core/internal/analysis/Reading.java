package dev.referent.core.internal.analysis;

import dev.referent.core.Gender;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A document as the neural engine reads it, in training and in resolving alike. Every array has an
 * entry for each unit, and every reference to a place in the text counts units.
 *
 * @param clues what the analysis says of the unit, such as {@code tag=NN}
 * @param speakers a number for each speaker that the user named, or -1
 * @param utterances the number of the quoted speech around the unit, or -1
 * @param quotedBy the unit that names who says that speech, or -1
 */
public record Reading(
    List<Unit> units,
    List<List<String>> clues,
    int[] sentences,
    int[] speakers,
    int[] utterances,
    int[] quotedBy) {
  public static Reading of(Language language, Analysis analysis) {
    List<Unit> units = language.units(analysis);
    int[] firstUnits = new int[analysis.size()];
    for (int i = units.size() - 1; i >= 0; i--) {
      firstUnits[units.get(i).token()] = i;
    }
    int size = units.size();
    Reading reading =
        new Reading(
            units,
            new ArrayList<>(size),
            new int[size],
            new int[size],
            new int[size],
            new int[size]);
    Map<String, Integer> speakers = new HashMap<>();
    Map<List<String>, List<String>> distinctClues = new HashMap<>();
    for (int i = 0; i < size; i++) {
      Interruption.check();
      int token = units.get(i).token();
      int turn = analysis.turnAt(token);
      String speaker =
          turn < 0
              ? ""
              : analysis.document().turns().get(turn).speaker().strip().toLowerCase(Locale.ROOT);
      int quoted = analysis.quotationAt(token);
      Quotation quotation = quoted < 0 ? null : analysis.quotations().get(quoted);
      reading.clues.add(
          distinctClues.computeIfAbsent(
              clues(language, analysis, token, firstUnits[token] == i, quoted >= 0), seen -> seen));
      reading.sentences[i] = analysis.token(token).sentence();
      reading.speakers[i] =
          speaker.isEmpty() ? -1 : speakers.computeIfAbsent(speaker, unseen -> speakers.size());
      reading.utterances[i] = quotation == null ? -1 : quotation.utterance();
      reading.quotedBy[i] =
          quotation == null || quotation.speaker() < 0 ? -1 : firstUnits[quotation.speaker()];
    }
    return reading;
  }

  private static List<String> clues(
      Language language, Analysis analysis, int index, boolean startsToken, boolean quoted) {
    Token token = analysis.token(index);
    String shape = token.word().shape();
    Gender gender =
        token.word().isCapitalized()
            ? language
                .describe(analysis, index, index, index, MentionKind.NAME)
                .agreement()
                .gender()
            : Gender.UNKNOWN;
    return List.of(
        "shape=" + shape.substring(0, Math.min(2, shape.length())),
        "tag=" + token.tag(),
        "relation=" + token.relation(),
        "class=" + token.semanticClass(),
        "name=" + gender,
        "place=" + (startsToken ? "start" : "inside") + (quoted ? ",quoted" : ""));
  }

  public int size() {
    return units.size();
  }

  /** Whether anything parts the unit from the one before it. The first unit counts as parted. */
  public boolean isSpaced(int unit) {
    return unit == 0 || units.get(unit - 1).span().end() < units.get(unit).span().start();
  }

  /** The first unit that the span touches, or the number of units if it lies after them all. */
  public int firstUnitOf(Span span) {
    return Analysis.firstWhere(size(), i -> units.get(i).span().end() > span.start());
  }

  /** The last unit that the span touches; before {@link #firstUnitOf} if it touches none. */
  public int lastUnitOf(Span span) {
    return Analysis.firstWhere(size(), i -> units.get(i).span().start() >= span.end()) - 1;
  }

  public Span span(int first, int last) {
    return new Span(units.get(first).span().start(), units.get(last).span().end());
  }
}
