package dev.referent.neural.internal.scoring;

import dev.referent.core.internal.analysis.Reading;
import java.util.List;

/** How two mentions lie to each other, as rows of one table. It mirrors {@code links.py}. */
final class PairClues {
  static final List<String> NAMES =
      List.of(
          "word-distance",
          "sentence-distance",
          "nesting",
          "speakers",
          "quotations",
          "names-the-speaker");

  private static final int WORD_BANDS = 20;
  private static final int SENTENCE_BANDS = 10;
  private static final int NESTING = WORD_BANDS + SENTENCE_BANDS;
  private static final int SPEAKERS = NESTING + 3;
  private static final int QUOTATIONS = SPEAKERS + 3;
  private static final int NAMES_THE_SPEAKER = QUOTATIONS + 7;
  private static final int MOST_REPLIES = 6;

  private PairClues() {}

  static void fill(Reading reading, Candidate antecedent, Candidate anaphor, int[] rows) {
    int earlier = antecedent.first();
    int later = anaphor.first();
    int speaker = reading.speakers()[later];
    int other = reading.speakers()[earlier];
    int by = reading.quotedBy()[later];
    rows[0] = band(later - antecedent.last(), WORD_BANDS);
    rows[1] =
        WORD_BANDS
            + band(reading.sentences()[later] - reading.sentences()[earlier], SENTENCE_BANDS);
    rows[2] = NESTING + (later > antecedent.last() ? 0 : later > earlier ? 2 : 1);
    rows[3] = SPEAKERS + (speaker < 0 || other < 0 ? 0 : speaker == other ? 2 : 1);
    rows[4] = QUOTATIONS + quotations(reading.utterances()[earlier], reading.utterances()[later]);
    rows[5] = NAMES_THE_SPEAKER + (earlier <= by && by <= antecedent.last() ? 1 : 0);
  }

  private static int quotations(int before, int said) {
    if (said < 0 || before < 0) {
      return (said < 0 ? 0 : 1) + (before < 0 ? 0 : 2);
    }
    return said == before
        ? 3
        : said - before > MOST_REPLIES ? 4 : 5 + Math.floorMod(said - before, 2);
  }

  /** 0, 1, 2, 3, then two bands for each doubling. */
  private static int band(int distance, int bands) {
    if (distance < 2) {
      return Math.max(0, distance);
    }
    int doublings = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(distance);
    return Math.min(bands - 1, 2 * doublings + (distance >> (doublings - 1) & 1));
  }
}
