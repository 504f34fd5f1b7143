package dev.referent.languages.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Quotation;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins quotations into speeches, in reading order. A speech whose speaker is not named answers the
 * one before, so it goes to whoever spoke before that.
 */
public final class TurnTaking {
  private static final int LONGEST_ASIDE = 30;

  private final Analysis analysis;
  private final List<Quotation> quotations = new ArrayList<>();
  private final List<Integer> speakers = new ArrayList<>();
  private int previousEnd = -1;
  private boolean previousNamedAfter;

  public TurnTaking(Analysis analysis) {
    this.analysis = analysis;
  }

  /**
   * Adds the next quotation.
   *
   * @param before the token that names its speaker before it, or -1; likewise {@code after}
   * @param mark the word that closes a quotation of this kind
   */
  public void add(int first, int last, int before, int after, String mark) {
    int count = speakers.size();
    boolean resumes =
        followsAside(first) && after < 0 && (before < 0 || before == speakers.get(count - 1));
    // A speech of several paragraphs opens each of them and closes only the last.
    boolean runsOn = count > 0 && gap(first) == 0 && !analysis.lower(previousEnd).equals(mark);
    if (!resumes && !runsOn) {
      int named = after >= 0 ? after : before;
      boolean replies = named < 0 && count >= 2 && gap(first) <= LONGEST_ASIDE;
      speakers.add(replies ? speakers.get(count - 2) : named);
    }
    int speech = speakers.size() - 1;
    quotations.add(new Quotation(first, last, speakers.get(speech), speech));
    previousEnd = last;
    previousNamedAfter = after >= 0;
  }

  /** Whether only a short "he said" lies between the latest quotation and this token. */
  public boolean followsAside(int first) {
    return previousNamedAfter
        && gap(first) <= LONGEST_ASIDE
        && analysis.token(first).sentence() <= analysis.token(previousEnd + 1).sentence() + 1;
  }

  /** The last token of the latest quotation, or -1. */
  public int previousEnd() {
    return previousEnd;
  }

  public boolean previousNamedAfter() {
    return previousNamedAfter;
  }

  public List<Quotation> quotations() {
    return quotations;
  }

  private int gap(int first) {
    return first - previousEnd - 1;
  }
}
