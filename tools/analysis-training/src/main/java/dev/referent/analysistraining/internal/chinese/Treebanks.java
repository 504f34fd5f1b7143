package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.chinese.internal.text.Glyph;
import dev.referent.chinese.internal.text.Segment;
import dev.referent.chinese.internal.text.Sentences;
import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.TreeWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Brings the Chinese treebanks to one set of tags and relations, and to folded, tagged words. */
final class Treebanks {
  // The paper's tags are those of the Penn Chinese Treebank. One treebank has only universal tags.
  private static final Map<String, String> TAGS =
      Map.ofEntries(
          Map.entry("NOUN", "NN"),
          Map.entry("PROPN", "NR"),
          Map.entry("PRON", "PN"),
          Map.entry("DET", "DT"),
          Map.entry("NUM", "CD"),
          Map.entry("ADJ", "JJ"),
          Map.entry("VERB", "VV"),
          Map.entry("AUX", "AS"),
          Map.entry("ADV", "AD"),
          Map.entry("SCONJ", "AD"),
          Map.entry("ADP", "P"),
          Map.entry("CCONJ", "CC"),
          Map.entry("PART", "SP"),
          Map.entry("INTJ", "SP"),
          Map.entry("X", "FW"));

  private Treebanks() {}

  /** One document for each sentence, whose tokens are spelled as {@link Lexicon#word} expects. */
  static List<LabelledDocument> sentences(
      List<LabelledDocument> treebank, Script script, Function<List<Glyph>, int[]> labeller) {
    List<LabelledDocument> sentences = new ArrayList<>();
    for (LabelledDocument labelled : treebank) {
      int first = 0;
      for (List<Glyph> glyphs : Sentences.of(Structure.none(labelled.document()), script)) {
        List<Segment> words = Segment.of(glyphs, labeller.apply(glyphs));
        List<TreeWord> tree = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
          TreeWord word = labelled.tree().get(first + i);
          tree.add(
              new TreeWord(
                  word.universalTag(),
                  tag(words.get(i).folded(), word),
                  Math.max(-1, word.parent() - first),
                  relation(word.relation())));
        }
        sentences.add(
            new LabelledDocument(
                labelled.key(),
                Document.ofTokens(List.of(words.stream().map(Segment::spelling).toList())),
                List.of(),
                tree));
        first += words.size();
      }
    }
    return sentences;
  }

  private static String tag(String folded, TreeWord word) {
    if (word.tag().equals("NNB") || word.relation().equals("clf")) {
      return "M";
    }
    if (word.tag().equals("VC") || word.relation().equals("cop")) {
      return "VC";
    }
    if (List.of("的", "之").contains(folded)
        && List.of("case", "mark:rel").contains(word.relation())) {
      return "DEG";
    }
    return switch (word.tag()) {
      case "SFN" -> "NN";
      case "PFA" -> "JJ";
      default -> TAGS.getOrDefault(word.universalTag(), "PU");
    };
  }

  private static String relation(String relation) {
    return relation.endsWith(":tmod") ? "tmod" : relation.replaceFirst(":.*", "");
  }
}
