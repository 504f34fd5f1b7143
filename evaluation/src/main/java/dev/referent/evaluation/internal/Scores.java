package dev.referent.evaluation.internal;

import java.util.List;

/**
 * The counts behind every metric, for one document or a sum of documents. Immutable, and of one
 * size however much text it stands for.
 */
public final class Scores {
  public static final Scores ZERO =
      new Scores(
          Tally.ZERO, Tally.ZERO, Tally.ZERO, Tally.ZERO, Blanc.ZERO, Tally.ZERO, Tally.ZERO);

  private final Tally muc;
  private final Tally bCubed;
  private final Tally ceafM;
  private final Tally ceafE;
  private final Blanc blanc;
  private final Tally lea;
  private final Tally mentions;

  Scores(
      Tally muc, Tally bCubed, Tally ceafM, Tally ceafE, Blanc blanc, Tally lea, Tally mentions) {
    this.muc = muc;
    this.bCubed = bCubed;
    this.ceafM = ceafM;
    this.ceafE = ceafE;
    this.blanc = blanc;
    this.lea = lea;
    this.mentions = mentions;
  }

  public static Scores sum(List<Scores> documents) {
    return documents.stream().reduce(ZERO, Scores::plus);
  }

  public Scores plus(Scores other) {
    return new Scores(
        muc.plus(other.muc),
        bCubed.plus(other.bCubed),
        ceafM.plus(other.ceafM),
        ceafE.plus(other.ceafE),
        blanc.plus(other.blanc),
        lea.plus(other.lea),
        mentions.plus(other.mentions));
  }

  public Score get(Metric metric) {
    return switch (metric) {
      case MUC -> muc.score();
      case B_CUBED -> bCubed.score();
      case CEAF_M -> ceafM.score();
      case CEAF_E -> ceafE.score();
      case BLANC -> blanc.score();
      case LEA -> lea.score();
      case MENTIONS -> mentions.score();
      case CONLL -> Score.mean(muc.score(), bCubed.score(), ceafE.score());
    };
  }
}
