package dev.referent.english.internal.lexicon;

import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.lexicon.WordTable;
import dev.referent.learning.internal.network.Vectors;
import dev.referent.learning.internal.syntax.Vocabulary;
import java.util.Locale;

/**
 * Everything known of English words out of context. {@code names} maps to {@link NameList} bits.
 */
public record Lexicon(WordNet wordNet, WordTable names, WordVectors vectors) implements Vocabulary {
  public static Lexicon read(BinaryReader in) {
    return new Lexicon(new WordNet(in), new WordTable(in), new WordVectors(in));
  }

  public void write(BinaryWriter out) {
    wordNet.write(out);
    names.write(out);
    vectors.write(out);
  }

  @Override
  public int vectorWidth() {
    return vectors.width();
  }

  @Override
  public Features features(Word word) {
    return SpellingFeatures.of(word, wordNet);
  }

  @Override
  public Word word(String asTyped) {
    String form = Spelling.plain(asTyped);
    String lower = form.toLowerCase(Locale.ROOT);
    float[] vector = vectors.of(lower);
    int sense = wordNet.broadClass(WordNet.Part.NOUN, lower);
    return new Word(
        form,
        lower,
        Spelling.shape(form),
        sense < 0 ? "" : Integer.toString(sense),
        nameLists(lower),
        vector,
        (float) Math.sqrt(Vectors.dot(vector, vector)));
  }

  /** The {@link NameList} bits of a lower-case name of one or more words. */
  public int nameLists(String name) {
    int[] bits = names.get(name);
    return bits.length == 0 ? 0 : bits[0];
  }
}
