package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.network.Parameters;
import dev.referent.learning.internal.syntax.SentenceParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses a document's mentions from the scored spans. */
public final class SpanDetector {
  // Low, since the ranker sees each mention's probability and can leave doubtful ones alone.
  private static final float LEAST_PROBABILITY = 0.1f;
  private static final float PROBABLE = 0.5f;

  private final Language language;
  private final SpanNetwork network;

  SpanDetector(Language language, SpanNetwork network) {
    this.language = language;
    this.network = network;
  }

  public static SpanDetector read(BinaryReader in, Language language) {
    return new SpanDetector(language, new SpanNetwork(Parameters.stored(in), language));
  }

  public void write(BinaryWriter out) {
    network.write(out);
  }

  Parameters parameters() {
    return network.parameters();
  }

  public Language language() {
    return language;
  }

  public List<DetectedMention> detect(Analysis analysis, Crew crew) {
    List<DetectedMention> mentions = new ArrayList<>();
    crew.inBatches(
        analysis.sentenceCount(),
        SentenceParser.SENTENCES_PER_BATCH,
        sentence -> detect(analysis, sentence),
        mentions::addAll);
    return mentions;
  }

  public List<DetectedMention> detect(Analysis analysis) {
    return detect(analysis, Crew.ALONE);
  }

  private List<DetectedMention> detect(Analysis analysis, int sentence) {
    List<SpanNetwork.Scored> spans = new ArrayList<>(network.score(analysis, sentence));
    spans.removeIf(span -> span.probability() < LEAST_PROBABILITY);
    spans.sort(Comparator.comparingDouble(span -> -span.probability()));
    List<Phrase> chosen = new ArrayList<>();
    List<DetectedMention> mentions = new ArrayList<>();
    for (SpanNetwork.Scored span : spans) {
      if (chosen.stream().noneMatch(other -> span.range().crosses(Range.of(other)))) {
        Phrase phrase = language.describe(analysis, span.first(), span.last(), span.head(), null);
        if (span.probability() >= PROBABLE
            || chosen.stream().noneMatch(other -> areRivalExtents(phrase, other))) {
          chosen.add(phrase);
          mentions.add(DetectedMention.found(analysis, phrase, span.probability()));
        }
      }
    }
    return mentions;
  }

  public static boolean isProbable(float confidence) {
    return confidence >= PROBABLE;
  }

  static boolean clash(Phrase a, Phrase b) {
    return Range.of(a).crosses(Range.of(b)) || areRivalExtents(a, b);
  }

  /** A list and its first member share a head, but are two mentions. */
  private static boolean areRivalExtents(Phrase a, Phrase b) {
    return a.head() == b.head() && a.coordinated() == b.coordinated();
  }
}
