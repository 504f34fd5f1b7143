package dev.referent.analysistraining.internal.chinese;

import dev.referent.analysistraining.internal.BertVectors;
import dev.referent.analysistraining.internal.SyntaxTrainer;
import dev.referent.chinese.internal.AnalysisModel;
import dev.referent.chinese.internal.lexicon.Lexicon;
import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.chinese.internal.text.DictionarySegmenter;
import dev.referent.chinese.internal.text.Glyph;
import dev.referent.chinese.internal.text.GlyphNetwork;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.formats.internal.Corpora;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.syntax.SyntaxNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.regex.Pattern;
import net.sf.extjwnl.JWNLException;

/** Builds the bundled Chinese analysis model. scripts/rebuild-models runs it. */
public final class BuildChineseAnalysis {
  private static final int VECTOR_WIDTH = 96;
  private static final int LSTM_WIDTH = 48;
  private static final int SEGMENTER_ROUNDS = 12;
  private static final int SYNTAX_ROUNDS = 24;
  private static final int SENTENCES_FOR_ONE_HELD_OUT = 20;
  private static final float SHARE_WITHOUT_NAMES = 0.2f;
  private static final long SEED = 1;
  private static final Pattern CHARACTER = Pattern.compile("[\\p{IsHan}\\p{P}]");
  private static final List<String> TREEBANKS =
      List.of("gsdsimp-ud-dev", "gsdsimp-ud-test", "pud-ud-test", "hk-ud-test");
  private static final List<String> SOURCES =
      List.of(
          "uner-chinese (CC BY-SA 4.0)",
          "ud-chinese (CC BY-SA)",
          "chinese/train.jsonl, the edges of mentions only (model-labelled; texts CC BY, CC BY-SA and public domain)",
          "CC-CEDICT (CC BY-SA 4.0)",
          "Chinese Open Wordnet (its own permissive licence)",
          "WordNet 3.0 (WordNet licence)",
          "ICU's table of simplified characters (Unicode licence)",
          "bert-base-chinese input embeddings (Apache-2.0)");

  private final Path corpora;
  private final Map<String, String> settings = new HashMap<>(Map.of("seed", Long.toString(SEED)));

  private BuildChineseAnalysis(Path corpora) {
    this.corpora = corpora;
  }

  public static void main(String[] arguments) throws IOException, JWNLException {
    if (arguments.length != 3) {
      System.err.println("Usage: BuildChineseAnalysis CORPORA_FOLDER BERT_FOLDER OUTPUT");
      System.exit(2);
    }
    BuildChineseAnalysis build = new BuildChineseAnalysis(Path.of(arguments[0]));
    Lexicon lexicon = build.lexicon(Path.of(arguments[1]));
    GlyphNetwork segmenter = build.segmenter(lexicon);
    AnalysisModel model = new AnalysisModel(lexicon, segmenter, build.syntax(lexicon, segmenter));
    new ModelFile(
            new Provenance(
                "analysis",
                "zh",
                "universal-dependencies",
                "default",
                List.of(),
                SOURCES,
                build.settings),
            model.toBytes())
        .write(Path.of(arguments[2]));
  }

  private Lexicon lexicon(Path bert) throws IOException, JWNLException {
    List<DictionaryLine> dictionary =
        DictionaryLine.read(corpora.resolve("lists/cc-cedict/cedict_1_0_ts_utf-8_mdbg.txt.gz"));
    Script script = Simplifications.of(dictionary);
    GazetteerBuilder gazetteer =
        new GazetteerBuilder(script, dictionary, corpora.resolve("lists/cow/wn-data-cmn.tab"));
    report("gazetteer entries with a class", Long.toString(gazetteer.classedWords()));
    BertVectors vectors = BertVectors.read(bert, CHARACTER, VECTOR_WIDTH);
    return new Lexicon(script, gazetteer.build(), vectors.pieces(), vectors.vectors());
  }

  private GlyphNetwork segmenter(Lexicon lexicon) throws IOException {
    Script script = lexicon.script();
    List<SegmentationExample> train = new ArrayList<>(names("train", script));
    train.addAll(names("test", script));
    // GSD's sentences are those of Universal NER again.
    for (String name : TREEBANKS) {
      train.addAll(
          SegmentationExample.ofEdges(name.startsWith("gsd") ? List.of() : treebank(name), script));
    }
    train.addAll(
        SegmentationExample.ofEdges(Corpora.read(corpora.resolve("chinese/train.jsonl")), script));
    List<SegmentationExample> dev = names("dev", script);
    report(
        "uner-chinese dev, by ICU's dictionary",
        SegmenterTrainer.accuracy(dev, DictionarySegmenter::label));
    return SegmenterTrainer.train(
        lexicon,
        train,
        SEGMENTER_ROUNDS,
        SEED,
        (round, network) ->
            report(
                "uner-chinese dev",
                SegmenterTrainer.accuracy(dev, glyphs -> network.label(Graph.PREDICTING, glyphs))));
  }

  private SyntaxNetwork syntax(Lexicon lexicon, GlyphNetwork segmenter) {
    // The name tagger has seen some of this text, and the paper's recipe runs without it.
    Graph noise = Graph.noisy(new SplittableRandom(SEED));
    List<LabelledDocument> train = new ArrayList<>();
    List<LabelledDocument> heldOut = new ArrayList<>();
    for (String name : TREEBANKS) {
      Function<List<Glyph>, int[]> labeller =
          glyphs ->
              noise.drops(SHARE_WITHOUT_NAMES)
                  ? DictionarySegmenter.label(glyphs)
                  : segmenter.label(noise, glyphs);
      for (LabelledDocument sentence :
          Treebanks.sentences(treebank(name), lexicon.script(), labeller)) {
        ((train.size() + heldOut.size()) % SENTENCES_FOR_ONE_HELD_OUT == 0 ? heldOut : train)
            .add(sentence);
      }
    }
    SyntaxTrainer trainer = new SyntaxTrainer(lexicon, train, LSTM_WIDTH, SEED);
    return trainer.train(
        SYNTAX_ROUNDS, round -> report("ud-chinese held out", trainer.accuracy(heldOut)));
  }

  private List<SegmentationExample> names(String split, Script script) throws IOException {
    return SegmentationExample.ofNames(
        corpora.resolve("uner-chinese/zh_gsdsimp-ud-" + split + ".iob2"), script);
  }

  private List<LabelledDocument> treebank(String name) {
    return Corpora.read(corpora.resolve("ud-chinese/zh_" + name + ".conllu"));
  }

  private void report(String measure, String value) {
    settings.put(measure, value);
    System.err.println(measure + ": " + value);
  }
}
