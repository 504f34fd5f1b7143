package dev.referent.neural.internal.decoding;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.Regrouping;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes the narrator's "I" one entity however far apart it stands, and a quoted "I" its speaker.
 */
public final class Voices {
  private Voices() {}

  public static List<LinkedMention> apply(Analysis analysis, List<LinkedMention> mentions) {
    int[] firsts = Regrouping.firsts(mentions);
    Map<Integer, Integer> byHeadWord = new HashMap<>();
    for (int i = 0; i < firsts.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      for (int token = phrase.headFirst();
          token <= phrase.headLast() && mentions.get(i).standsAlone() && !phrase.coordinated();
          token++) {
        byHeadWord.putIfAbsent(token, i);
      }
    }
    int[] places = new int[firsts.length];
    Arrays.fill(places, Regrouping.UNPLACED);
    int narrator = Regrouping.UNPLACED;
    for (int i = 0; i < firsts.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      if (phrase.isSpeaker()
          && mentions.get(i).standsAlone()
          && analysis.quotationAt(phrase.head()) < 0
          && analysis.turnAt(phrase.head()) < 0) {
        narrator = narrator == Regrouping.UNPLACED ? firsts[i] : narrator;
        places[narrator] = narrator;
        places[i] = narrator;
      }
    }
    for (int i = 0; i < firsts.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      int quotation = phrase.isSpeaker() ? analysis.quotationAt(phrase.head()) : -1;
      Integer speaker =
          quotation < 0
              ? null
              : byHeadWord.get(namedSpeaker(analysis, analysis.quotations().get(quotation)));
      if (speaker != null) {
        if (places[speaker] == Regrouping.UNPLACED) {
          places[speaker] = firsts[speaker];
          places[firsts[speaker]] = firsts[speaker];
        }
        places[i] = places[speaker];
      }
    }
    return Regrouping.apply(mentions, places);
  }

  /** One that only follows from taking turns is left to the network. */
  private static int namedSpeaker(Analysis analysis, Quotation quotation) {
    int speaker = quotation.speaker();
    int sentence = speaker < 0 ? -1 : analysis.token(speaker).sentence();

    return sentence >= analysis.token(quotation.first()).sentence() - 1
            && sentence <= analysis.token(quotation.last()).sentence() + 1
        ? speaker
        : -1;
  }
}
