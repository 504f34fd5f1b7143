package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Says who "I" is from the text alone, as places for {@link Regrouping}. */
final class Voices {
  private Voices() {}

  static int[] narrator(Analysis analysis, List<LinkedMention> mentions) {
    int[] firsts = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    int narrator = Regrouping.UNPLACED;
    for (int i = 0; i < places.length; i++) {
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
    return places;
  }

  static int[] quotedSpeakers(Analysis analysis, List<LinkedMention> mentions) {
    Map<Integer, Integer> byHeadWord = new HashMap<>();
    for (int i = 0; i < mentions.size(); i++) {
      Phrase phrase = mentions.get(i).phrase();
      if (mentions.get(i).standsAlone() && !phrase.coordinated()) {
        for (int token = phrase.headFirst(); token <= phrase.headLast(); token++) {
          byHeadWord.putIfAbsent(token, i);
        }
      }
    }
    int[] firsts = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    for (int i = 0; i < places.length; i++) {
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
    return places;
  }

  /** One that only follows from taking turns is left to the scores. */
  private static int namedSpeaker(Analysis analysis, Quotation quotation) {
    int speaker = quotation.speaker();
    int sentence = speaker < 0 ? -1 : analysis.token(speaker).sentence();
    return sentence >= analysis.token(quotation.first()).sentence() - 1
            && sentence <= analysis.token(quotation.last()).sentence() + 1
        ? speaker
        : -1;
  }
}
