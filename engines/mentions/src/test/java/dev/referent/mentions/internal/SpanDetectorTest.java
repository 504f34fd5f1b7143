package dev.referent.mentions.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.english.internal.English;
import dev.referent.structure.internal.Structures;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpanDetectorTest {
  /** A scheme in which only the subject is a mention. */
  private static LabelledDocument subjectOnly(String subject) {
    LabelledMention mention = LabelledMention.of(new Span(0, subject.length()));
    return new LabelledDocument(
        subject,
        Document.of(subject + " mended the gate."),
        List.of(new LabelledEntity(null, List.of(mention))),
        List.of());
  }

  @Test
  void learnsWhatASchemeCountsAsAMentionAndKeepsItWhenStored() {
    Language english = English.bundled();
    SplittableRandom random = new SplittableRandom(1);
    List<AnalysedDocument> documents =
        Stream.of("Ines", "Tomas Berg", "The old smith", "She", "A farmer", "The miller")
            .map(subject -> AnalysedDocument.of(english, subjectOnly(subject), 1, random))
            .toList();
    BinaryWriter stored = new BinaryWriter();
    DetectorTrainer.train(english, null, documents, 100, random, round -> {}).write(stored);

    SpanDetector detector = SpanDetector.read(new BinaryReader(stored.toBytes()), english);
    assertThat(
            detector.detect(
                english.analyze(Structures.of(Document.of("The baker mended the fence.")))))
        .filteredOn(mention -> SpanDetector.isProbable(mention.confidence()))
        .extracting(DetectedMention::span)
        .containsExactly(new Span(0, 9));
  }
}
