package dev.referent.analysistraining.internal.english;

import dev.referent.analysistraining.internal.BertVectors;
import dev.referent.analysistraining.internal.SyntaxTrainer;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.english.internal.AnalysisModel;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.lexicon.WordNet;
import dev.referent.english.internal.lexicon.WordVectors;
import dev.referent.formats.internal.Corpora;
import dev.referent.learning.internal.syntax.SyntaxNetwork;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import net.sf.extjwnl.JWNLException;

/** Builds the bundled English analysis model. scripts/rebuild-models runs it. */
public final class BuildEnglishAnalysis {
  private static final int VECTOR_WIDTH = 128;
  private static final int LSTM_WIDTH = 48;
  private static final int ROUNDS = 18;
  private static final long SEED = 1;
  private static final Pattern PRINTABLE_PIECE = Pattern.compile("(?!\\[\\w+])[!-~£€°]+");
  private static final List<String> SOURCES =
      List.of(
          "ud-ewt/train (CC BY-SA 4.0)",
          "gum/train (labels CC BY 4.0; texts CC BY and CC BY-SA)",
          "WordNet 3.1 (WordNet licence)",
          "US Census 1990 and Social Security names (public domain)",
          "GeoNames cities (CC BY 4.0)",
          "bert-base-uncased input embeddings (Apache-2.0)");

  private BuildEnglishAnalysis() {}

  public static void main(String[] arguments) throws IOException, JWNLException {
    if (arguments.length != 3) {
      System.err.println("Usage: BuildEnglishAnalysis CORPORA_FOLDER BERT_FOLDER OUTPUT");
      System.exit(2);
    }
    Path corpora = Path.of(arguments[0]);
    List<LabelledDocument> train =
        new ArrayList<>(Corpora.read(corpora.resolve("ud-ewt/en_ewt-ud-train.conllu")));
    train.addAll(Corpora.read(corpora.resolve("gum/train")));
    List<LabelledDocument> dev = Corpora.read(corpora.resolve("gum/dev"));
    Lexicon lexicon = lexicon(corpora.resolve("lists"), Path.of(arguments[1]));
    SyntaxTrainer trainer = new SyntaxTrainer(lexicon, train, LSTM_WIDTH, SEED);
    SyntaxNetwork network =
        trainer.train(
            ROUNDS,
            round ->
                System.err.println(
                    "round " + round + " of " + ROUNDS + ": " + trainer.accuracy(dev)));
    Map<String, String> settings =
        Map.of(
            "seed",
            Long.toString(SEED),
            "rounds",
            Integer.toString(ROUNDS),
            "gum/dev",
            trainer.accuracy(dev));
    Provenance provenance =
        new Provenance(
            "analysis", "en", "universal-dependencies", "default", List.of(), SOURCES, settings);
    new ModelFile(provenance, new AnalysisModel(lexicon, network).toBytes())
        .write(Path.of(arguments[2]));
  }

  private static Lexicon lexicon(Path lists, Path bert) throws IOException, JWNLException {
    WordNetDistiller distiller = new WordNetDistiller();
    WordNet wordNet = distiller.distil();
    BertVectors vectors = BertVectors.read(bert, PRINTABLE_PIECE, VECTOR_WIDTH);
    return new Lexicon(
        wordNet,
        NameLists.read(lists, distiller.organizations(wordNet)),
        new WordVectors(vectors.pieces(), vectors.vectors()));
  }
}
