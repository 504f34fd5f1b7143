package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.chinese.internal.text.Glyph;
import dev.referent.chinese.internal.text.GlyphLabels;
import dev.referent.chinese.internal.text.Sentences;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.structure.internal.Structures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A sentence, and for each glyph the set of labels that its corpus does not rule out. */
record SegmentationExample(List<Glyph> glyphs, int[] right) {
  private static final Map<String, NameTag> TAGS =
      Map.of(
          "B-PER", NameTag.STARTS_PERSON,
          "I-PER", NameTag.IN_PERSON,
          "B-ORG", NameTag.STARTS_ORGANIZATION,
          "I-ORG", NameTag.IN_ORGANIZATION,
          "B-LOC", NameTag.STARTS_PLACE,
          "I-LOC", NameTag.IN_PLACE);

  /** Universal NER has a row for each word: its number, itself and its tag. */
  static List<SegmentationExample> ofNames(Path iob2, Script script) throws IOException {
    List<SegmentationExample> examples = new ArrayList<>();
    for (String block : Files.readString(iob2).strip().split("\\R\\R+", -1)) {
      List<String[]> rows =
          block
              .lines()
              .filter(line -> !line.startsWith("#"))
              .map(line -> line.split("\t", -1))
              .toList();
      List<Glyph> glyphs =
          Sentences.of(
                  Structure.none(
                      Document.ofTokens(List.of(rows.stream().map(row -> row[1]).toList()))),
                  script)
              .get(0);
      int[] right = new int[glyphs.size()];
      NameTag name = NameTag.NONE;
      for (int i = 0, word = 0; i < right.length; i++) {
        boolean starts = glyphs.get(i).edge() == Glyph.Edge.CERTAIN;
        if (starts) {
          NameTag next = TAGS.getOrDefault(rows.get(word++)[2], NameTag.NONE);
          name = next.continues() && next.kind() != name.kind() ? NameTag.NONE : next;
        }
        right[i] = 1 << GlyphLabels.of(name, starts);
      }
      examples.add(new SegmentationExample(glyphs, right));
    }
    return examples;
  }

  /** From a treebank, the words; from raw text, only that every mention starts and ends a word. */
  static List<SegmentationExample> ofEdges(List<LabelledDocument> corpus, Script script) {
    List<SegmentationExample> examples = new ArrayList<>();
    for (LabelledDocument labelled : corpus) {
      List<GivenMention> mentions =
          labelled.entities().stream()
              .flatMap(entity -> entity.mentions().stream())
              .map(mention -> GivenMention.of(mention.span()))
              .toList();
      for (List<Glyph> glyphs :
          Sentences.of(Structures.of(labelled.document().withMentions(mentions)), script)) {
        examples.add(new SegmentationExample(glyphs, GlyphLabels.possible(glyphs)));
      }
    }
    return examples;
  }

  /** The glyphs as raw text would give them. */
  List<Glyph> unsegmented() {
    return glyphs.stream().map(glyph -> glyph.with(Glyph.Edge.POSSIBLE)).toList();
  }
}
