package dev.referent.chinese.internal.lexicon;

import dev.referent.chinese.internal.lexicon.Entry.Flag;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.lexicon.WordTable;
import dev.referent.learning.internal.network.QuantizedRows;
import dev.referent.learning.internal.network.Vectors;
import dev.referent.learning.internal.syntax.Vocabulary;
import java.util.Arrays;
import java.util.Locale;

/** Everything known of Chinese words out of context. {@code characters} maps to a vector's row. */
public record Lexicon(
    Script script, Gazetteer gazetteer, WordTable characters, QuantizedRows vectors)
    implements Vocabulary {
  // The last character says most about a noun, so it has its own part of a word's vector.
  private static final int LAST_CHARACTER_WIDTH = 48;
  private static final int LONGEST_SHAPE = 4;

  public static Lexicon read(BinaryReader in) {
    return new Lexicon(
        new Script(in), new Gazetteer(new WordTable(in)), new WordTable(in), new QuantizedRows(in));
  }

  public void write(BinaryWriter out) {
    script.write(out);
    gazetteer.table().write(out);
    characters.write(out);
    vectors.write(out);
  }

  @Override
  public int vectorWidth() {
    return vectors.width() + LAST_CHARACTER_WIDTH;
  }

  /** Zeros for a character that has no vector. */
  public float[] vectorOf(String character) {
    int[] row = characters.get(character);
    return row.length == 0 ? new float[vectors.width()] : vectors.row(row[0]);
  }

  /** The spelling is that of {@link NameTag#spelling}. */
  @Override
  public Word word(String spelling) {
    NameTag name = NameTag.in(spelling);
    String form = name.without(spelling);
    String lower = form.toLowerCase(Locale.ROOT);
    Entry entry = gazetteer.nearest(lower);
    float[] vector = vector(lower);
    return new Word(
        form,
        lower,
        name.shape() + Characters.shape(form) + Math.min(LONGEST_SHAPE, form.length()),
        entry.field()
            + "/"
            + entry.otherwise()
            + (entry.isOnlyProper() ? "/" + entry.asName() : ""),
        gazetteer.entry(lower).summary(),
        vector,
        (float) Math.sqrt(Vectors.dot(vector, vector)));
  }

  @Override
  public Features features(Word word) {
    String lower = word.lower();
    Entry entry = gazetteer.entry(lower);
    Features features = new Features();
    features.add("word", lower);
    features.add("shape", word.shape());
    features.add("name", NameTag.of(word).name());
    features.add("first", lower.substring(0, Math.min(1, lower.length())));
    features.add("last", lower.substring(Math.max(0, lower.length() - 1)));
    features.add("sense", word.sense());
    features.add("listed", entry.isListed() ? entry.summary() : Integer.MAX_VALUE);
    features.add("uses", (entry.is(Flag.VERB) ? 1 : 0) + (entry.field() > 0 ? 2 : 0));
    return features;
  }

  /** The treebanks mark no classes, so names and the gazetteer decide. */
  @Override
  public String semanticClass(Word word, String predicted) {
    return classOf(word).name();
  }

  private SemanticClass classOf(Word word) {
    SemanticClass named = NameTag.of(word).kind();
    PronounForm pronoun = PronounForm.of(word.lower());
    if (named == SemanticClass.UNKNOWN && pronoun != null) {
      return pronoun.semanticClass();
    }
    Entry entry = gazetteer.nearest(word.lower());
    SemanticClass listed = entry.isOnlyProper() ? entry.asName() : entry.asNoun();
    if (named != SemanticClass.LOC) {
      return named == SemanticClass.UNKNOWN ? listed : named;
    }
    return entry.asName().isPlace()
        ? entry.asName()
        : listed.isPlace() ? listed : SemanticClass.GPE;
  }

  private float[] vector(String lower) {
    float[] mean = new float[vectors.width()];
    float[] last = mean;
    int[] points = lower.codePoints().limit(2 * LONGEST_SHAPE).toArray();
    for (int point : points) {
      last = vectorOf(Character.toString(point));
      Vectors.addScaled(mean, 1f / points.length, last);
    }
    float[] vector = Arrays.copyOf(mean, vectorWidth());
    System.arraycopy(last, 0, vector, mean.length, LAST_CHARACTER_WIDTH);
    return vector;
  }
}
