package dev.referent.mentions.internal;

import dev.referent.core.GivenMention;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.network.Schedule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Trains a mention detector on a corpus's gold spans. */
public final class DetectorTrainer {
  private static final int ROUNDS = 8;
  private static final int LEAST_BATCHES = 300;

  private static final int SENTENCES_PER_BATCH = 16;
  private static final float RATE = 0.003f;

  private record Example(AnalysedDocument document, int sentence, Set<Range> mentions) {}

  private DetectorTrainer() {}

  /** A small corpus needs more passes, or the network hardly moves. */
  public static int roundsFor(List<AnalysedDocument> documents) {
    int sentences = documents.stream().mapToInt(document -> document.plain().sentenceCount()).sum();
    return Math.max(ROUNDS, LEAST_BATCHES / (1 + sentences / SENTENCES_PER_BATCH));
  }

  public static SpanDetector train(
      Language language,
      @Nullable SpanDetector start,
      List<AnalysedDocument> documents,
      int rounds,
      SplittableRandom random,
      IntConsumer afterRound) {
    Parameters parameters =
        start == null ? Parameters.fresh(random) : start.parameters().copyToTrain(random);
    SpanNetwork network = new SpanNetwork(parameters, language);
    List<Example> examples =
        documents.stream().flatMap(document -> examples(document).stream()).toList();
    new Schedule(rounds, SENTENCES_PER_BATCH, RATE)
        .run(
            parameters,
            random,
            round -> examples,
            (graph, example) -> {
              List<Analysis> views = example.document.views();
              network.addLoss(
                  graph,
                  views.get(random.nextInt(views.size())),
                  example.sentence,
                  example.mentions,
                  example.document.partial());
            },
            afterRound);
    return new SpanDetector(language, network);
  }

  private static List<Example> examples(AnalysedDocument document) {
    Analysis analysis = document.plain();
    List<Example> examples =
        IntStream.range(0, analysis.sentenceCount())
            .mapToObj(sentence -> new Example(document, sentence, new HashSet<>()))
            .toList();
    for (GivenMention mention : document.gold().spans()) {
      int first = analysis.firstTokenOf(mention.span());
      int last = analysis.lastTokenOf(mention.span());
      if (first <= last && analysis.token(first).sentence() == analysis.token(last).sentence()) {
        examples.get(analysis.token(first).sentence()).mentions.add(new Range(first, last));
      }
    }
    return examples;
  }
}
