package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.core.internal.engine.Interruption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes a document's names consistent: a name that the tagger found somewhere is also marked where
 * the tagger missed it or cut it short.
 */
public final class RecurringNames {
  private static final int LONGEST_NAME = 8;

  private final Map<String, int[]> labelsByName = new HashMap<>();
  private final Set<String> firstGlyphs = new HashSet<>();

  private RecurringNames() {}

  /** Changes the labels, of which each sentence has one for each glyph. */
  public static void spread(List<List<Glyph>> sentences, List<int[]> labels, Gazetteer gazetteer) {
    RecurringNames names = new RecurringNames();
    for (int i = 0; i < sentences.size(); i++) {
      names.collect(sentences.get(i), labels.get(i), gazetteer);
    }
    for (int i = 0; i < sentences.size(); i++) {
      Interruption.check();
      names.mark(sentences.get(i), labels.get(i));
    }
  }

  private void collect(List<Glyph> sentence, int[] labels, Gazetteer gazetteer) {
    for (int first = 0; first < labels.length; first++) {
      if (GlyphLabels.nameTag(labels[first]).starts()) {
        int end = first + 1;
        while (continuesName(labels, end)) {
          end++;
        }
        String name = text(sentence, first, end);
        if (name.length() > 1
            && end - first <= LONGEST_NAME
            && !gazetteer.entry(name).is(Entry.Flag.COMMON)) {
          labelsByName.putIfAbsent(name, Arrays.copyOfRange(labels, first, end));
          firstGlyphs.add(sentence.get(first).folded());
        }
      }
    }
  }

  private void mark(List<Glyph> sentence, int[] labels) {
    for (int first = 0; first < labels.length; first++) {
      if (firstGlyphs.contains(sentence.get(first).folded()) && !continuesName(labels, first)) {
        for (int end = Math.min(labels.length, first + LONGEST_NAME); end > first; end--) {
          int[] name = labelsByName.get(text(sentence, first, end));
          if (name != null && name.length == end - first && fits(sentence, labels, first, name)) {
            System.arraycopy(name, 0, labels, first, name.length);
            if (end < labels.length && !GlyphLabels.startsWord(labels[end])) {
              labels[end] = GlyphLabels.of(NameTag.NONE, true);
            }
            break;
          }
        }
      }
    }
  }

  /** Only where no name was found, and no known edge of a word is against it. */
  private static boolean fits(List<Glyph> sentence, int[] labels, int first, int[] name) {
    int end = first + name.length;
    if (continuesName(labels, end)
        || (end < labels.length && sentence.get(end).edge() == Glyph.Edge.EXCLUDED)) {
      return false;
    }
    for (int i = first; i < end; i++) {
      Glyph.Edge against =
          GlyphLabels.startsWord(name[i - first]) ? Glyph.Edge.EXCLUDED : Glyph.Edge.CERTAIN;
      if (sentence.get(i).edge() == against
          || (i > first && GlyphLabels.nameTag(labels[i]).starts())) {
        return false;
      }
    }
    return true;
  }

  private static boolean continuesName(int[] labels, int index) {
    return index < labels.length && GlyphLabels.nameTag(labels[index]).continues();
  }

  private static String text(List<Glyph> sentence, int first, int end) {
    StringBuilder text = new StringBuilder();
    sentence.subList(first, end).forEach(glyph -> text.append(glyph.folded()));
    return text.toString();
  }
}
