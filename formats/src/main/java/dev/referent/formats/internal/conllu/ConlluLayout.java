package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * A CoNLL-U document's own lines.
 *
 * @param entityFields the value of global.Entity, which an earlier document may have declared
 * @param repeatsSpans whether the lines mark some mention twice, and so must not be echoed
 */
record ConlluLayout(
    List<ConlluSentence> sentences,
    List<ConlluRow> words,
    String entityFields,
    boolean repeatsSpans)
    implements Layout {

  @Override
  public List<String> extras() {
    List<String> extras = new ArrayList<>(List.of("comments and spacing"));
    if (words.stream()
        .anyMatch(word -> !word.universalTag().equals("_") || !word.relation().equals("_"))) {
      extras.add("tags, trees and other columns");
    }
    if (sentences.stream().flatMap(s -> s.rows().stream()).anyMatch(row -> !row.isWord())) {
      extras.add("multiword tokens and empty nodes");
    }
    return extras;
  }

  @Override
  public String word(int token, String surface) {
    return words.get(token).form();
  }
}
