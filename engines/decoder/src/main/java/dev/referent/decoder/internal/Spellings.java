package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Gives a new name to the earlier one that differs from it only in what parts its letters, as
 * places for {@link Regrouping}: "Wal-Mart opened in 1962. Walmart grew."
 */
final class Spellings {
  private static final Pattern BETWEEN_LETTERS = Pattern.compile("(?<=[a-z])[ .-]++(?=[a-z])");

  private Spellings() {}

  static int[] places(List<LinkedMention> mentions) {
    int[] places = Regrouping.noPlaces(mentions);
    int[] firsts = Regrouping.firsts(mentions);
    Map<String, Integer> latest = new HashMap<>();
    for (int i = 0; i < places.length; i++) {
      LinkedMention mention = mentions.get(i);
      Phrase phrase = mention.phrase();
      if (!phrase.isName() || phrase.coordinated() || !mention.standsAlone()) {
        continue;
      }
      String words = phrase.wording().extent();
      Integer earlier = latest.put(BETWEEN_LETTERS.matcher(words).replaceAll(""), i);
      // The engine knows a repeated name, and has its reasons for not linking one.
      if (earlier != null
          && firsts[i] == i
          && !words.equals(mentions.get(earlier).phrase().wording().extent())
          && Objects.equals(mention.subtype(), mentions.get(earlier).subtype())) {
        int first = firsts[earlier];
        places[first] = places[first] == Regrouping.UNPLACED ? first : places[first];
        places[i] = places[first];
      }
    }
    return places;
  }
}
