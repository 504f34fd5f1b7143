package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.pairwise.internal.discourse.Discourse;
import java.util.List;

/**
 * How much work a ranker does for each mention.
 *
 * @param width of the network's hidden layers
 * @param near how many of the nearest mentions are candidates whatever they are
 * @param reach how far back the window looks for mentions that agree
 * @param perEntity how many of an entity's latest mentions the window takes
 */
record RankerShape(
    int width, int near, int reach, int pronounWindow, int phraseWindow, int perEntity) {
  // Above this many mentions a token, a middling ranker would take longer than the parser.
  private static final double DENSE = 0.22;
  // With this much text to learn from, a wider network is worth its time.
  private static final int MANY_TOKENS = 250_000;

  private static final RankerShape QUICK = new RankerShape(48, 6, 60, 16, 10, 2);
  private static final RankerShape WIDE = new RankerShape(96, 6, 60, 16, 10, 2);
  private static final RankerShape MIDDLING = new RankerShape(96, 10, 100, 22, 18, 3);

  /** For given mentions, where every error is the ranker's. */
  static final RankerShape THOROUGH = new RankerShape(96, 10, 100, 30, 30, 3);

  /** For found mentions: the fewer a scheme has, the more time there is for each. */
  static RankerShape affordable(List<Discourse> documents, int trainingTokens) {

    double mentions = documents.stream().mapToInt(document -> document.mentions().size()).sum();
    return mentions
            > DENSE * documents.stream().mapToInt(document -> document.analysis().size()).sum()
        ? (trainingTokens < MANY_TOKENS ? QUICK : WIDE)
        : MIDDLING;
  }

  static RankerShape read(BinaryReader in) {
    return new RankerShape(
        in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInt());
  }

  void write(BinaryWriter out) {
    out.putInt(width)
        .putInt(near)
        .putInt(reach)
        .putInt(pronounWindow)
        .putInt(phraseWindow)
        .putInt(perEntity);
  }
}
