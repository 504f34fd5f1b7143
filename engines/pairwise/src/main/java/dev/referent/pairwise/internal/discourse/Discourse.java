package dev.referent.pairwise.internal.discourse;

import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Senses;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A document's mentions in reading order, with what features need to look up about them. */
public final class Discourse {
  private final Language language;
  private final Analysis analysis;
  private final boolean mentionsGiven;
  private final List<Markable> mentions = new ArrayList<>();
  private final Map<Integer, Markable> byHead = new HashMap<>();
  private final Map<String, Markable> firstByExtent = new HashMap<>();
  private final Map<String, Markable> firstByHeadLemma = new HashMap<>();
  private final Map<String, Integer> headLemmaCounts = new HashMap<>();
  private final Senses[] headSenses;
  private final int[] turnCuesBefore;

  public Discourse(
      Language language, Analysis analysis, List<DetectedMention> detected, boolean mentionsGiven) {
    this.language = language;
    this.analysis = analysis;
    this.mentionsGiven = mentionsGiven;
    headSenses = new Senses[detected.size()];
    turnCuesBefore = new int[analysis.sentenceCount()];
    for (int sentence = 1; sentence < turnCuesBefore.length; sentence++) {
      int start = analysis.sentenceStart(sentence);
      boolean cue =
          analysis.lower(start - 1).equals("?")
              || analysis.lower(start - 1).equals("--")
              || analysis.tag(start).equals("UH");
      turnCuesBefore[sentence] = turnCuesBefore[sentence - 1] + (cue ? 1 : 0);
    }
    List<Turn> turns = analysis.document().turns();
    int[] changes = new int[turns.size()];
    for (int i = 1; i < changes.length; i++) {
      changes[i] =
          changes[i - 1] + (turns.get(i).speaker().equals(turns.get(i - 1).speaker()) ? 0 : 1);
    }
    for (DetectedMention mention :
        detected.stream().sorted(Comparator.comparing(DetectedMention::span)).toList()) {
      Phrase phrase = mention.phrase();
      int turn = analysis.turnAt(phrase.head());
      add(
          new Markable(
              mentions.size(),
              mention.span(),
              phrase,
              mention.confidence(),
              mention.prenominal() ? Markable.PRENOMINAL : phrase.kind().name(),
              analysis.token(phrase.head()),
              analysis.quotationAt(phrase.head()),
              turn < 0 ? "" : turns.get(turn).speaker().strip().toLowerCase(Locale.ROOT),
              turn < 0 ? 0 : changes[turn]));
    }
  }

  private void add(Markable mention) {
    mentions.add(mention);
    for (int token = mention.phrase().headFirst(); token <= mention.phrase().headLast(); token++) {
      byHead.putIfAbsent(token, mention);
    }
    firstByExtent.putIfAbsent(mention.wording().extent(), mention);
    firstByHeadLemma.putIfAbsent(mention.wording().headLemma(), mention);
    headLemmaCounts.merge(mention.wording().headLemma(), 1, Integer::sum);
  }

  public Language language() {
    return language;
  }

  public Analysis analysis() {
    return analysis;
  }

  public boolean mentionsGiven() {
    return mentionsGiven;
  }

  public List<Markable> mentions() {
    return mentions;
  }

  /** The mention that names whoever says the quotation around this one, if that is known. */
  public @Nullable Markable quotedSpeaker(Markable mention) {
    return mention.quotation() < 0
        ? null
        : byHead.get(analysis.quotations().get(mention.quotation()).speaker());
  }

  /** How many sentences between the two follow a question or start with an interjection. */
  public int turnCuesBetween(Markable earlier, Markable later) {
    return Math.abs(turnCuesBefore[later.sentence()] - turnCuesBefore[earlier.sentence()]);
  }

  public boolean extentOccursEarlier(Markable mention) {
    return firstByExtent.getOrDefault(mention.wording().extent(), mention).index()
        < mention.index();
  }

  public boolean headOccursEarlier(Markable mention) {
    return firstByHeadLemma.getOrDefault(mention.wording().headLemma(), mention).index()
        < mention.index();
  }

  public int mentionsWithSameHead(Markable mention) {
    return headLemmaCounts.getOrDefault(mention.wording().headLemma(), 0);
  }

  /** The senses of the head phrase, or of its last word if WordNet lacks the phrase. */
  public Senses headSenses(Markable mention) {
    if (headSenses[mention.index()] == null) {
      Senses ofPhrase = language.senses(mention.isPronoun() ? "" : mention.wording().headPhrase());
      headSenses[mention.index()] =
          mention.isPronoun() || ofPhrase.synsets().length > 0
              ? ofPhrase
              : language.senses(mention.wording().headWord());
    }
    return headSenses[mention.index()];
  }
}
