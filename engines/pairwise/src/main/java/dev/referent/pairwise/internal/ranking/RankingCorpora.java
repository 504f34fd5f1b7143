package dev.referent.pairwise.internal.ranking;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.mentions.internal.AnalysedDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A job's corpora, analysed and sorted by what can be learned from each. */
final class RankingCorpora {
  private static final int NOISY_VIEWS = 1;
  // A corpus that omits singletons may still mark a few, such as the members of groups.
  private static final double LEAST_SHARE_OF_SINGLETONS = 0.2;

  /** Every link is marked, so found mentions can be ranked. */
  final List<AnalysedDocument> own = new ArrayList<>();

  /** An unmarked span may have an antecedent, so only the marked ones are ranked. */
  final List<List<AnalysedDocument>> auxiliary = new ArrayList<>();

  final List<AnalysedDocument> dev = new ArrayList<>();

  /** The auxiliary documents whose spans are those of the model's scheme. */
  private final List<AnalysedDocument> spansOnly = new ArrayList<>();

  private final TrainingJob job;
  private final Language language;
  private final SplittableRandom random;

  RankingCorpora(TrainingJob job, Language language, SplittableRandom random) {
    this.job = job;
    this.language = language;
    this.random = random;
    List<AnalysedDocument> first = analyse(job.train(), NOISY_VIEWS);
    own.addAll(omitsSingletons(job.train().documents()) ? partial(first) : first);
    for (Corpus corpus : job.more()) {
      List<AnalysedDocument> documents = partial(analyse(corpus, NOISY_VIEWS));
      if (omitsSingletons(corpus.documents())) {
        own.addAll(documents);
      } else {
        // What it leaves out is then whole kinds of entity.
        spansOnly.addAll(documents);
        auxiliary.add(documents);
      }
    }
    job.auxiliary().forEach(corpus -> auxiliary.add(analyse(corpus, 0)));
    for (LabelledDocument labelled : job.dev().documents()) {
      AnalysedDocument document = AnalysedDocument.of(language, withoutTurns(labelled), 0, random);
      dev.add(omitsSingletons(List.of(labelled)) ? document.asPartial() : document);
      job.progress()
          .step("analysing " + job.dev().name(), dev.size(), job.dev().documents().size(), "");
    }
  }

  /** All that a detector learns from, given its share of {@link #own}. */
  List<AnalysedDocument> withSpansOnly(List<AnalysedDocument> documents) {
    return Stream.concat(documents.stream(), spansOnly.stream()).toList();
  }

  /** How many mentions a round draws from each auxiliary corpus, for each one of its own. */
  double auxiliaryShare() {
    return job.more().isEmpty() ? 0.5 : 0.15;
  }

  /** With no further corpora, having no singletons is taken to be part of the scheme. */
  private boolean omitsSingletons(List<LabelledDocument> documents) {
    return !job.more().isEmpty()
        && documents.stream()
                .flatMap(document -> document.entities().stream())
                .mapToInt(entity -> entity.mentions().size() == 1 ? 1 : 0)
                .average()
                .orElse(0)
            < LEAST_SHARE_OF_SINGLETONS;
  }

  private List<AnalysedDocument> analyse(Corpus corpus, int noisyViews) {
    return AnalysedDocument.ofAll(language, corpus, noisyViews, random, job.progress());
  }

  private static List<AnalysedDocument> partial(List<AnalysedDocument> documents) {
    return documents.stream().map(AnalysedDocument::asPartial).toList();
  }

  /** Most users have no speakers to give. */
  private static LabelledDocument withoutTurns(LabelledDocument labelled) {
    return new LabelledDocument(
        labelled.key(),
        labelled.document().withTurns(List.of()),
        labelled.entities(),
        labelled.tree());
  }
}
