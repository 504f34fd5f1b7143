package dev.referent.mentions.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Markup;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.english.internal.English;
import dev.referent.structure.internal.Structures;
import java.util.ArrayList;
import java.util.Collections;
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
  void aPartlyLabelledTextDoesNotTeachThatItsUnmarkedNounsAreNoMentions() {
    Language english = English.bundled();
    SplittableRandom random = new SplittableRandom(1);
    List<AnalysedDocument> documents = new ArrayList<>();
    for (String subject : List.of("Ines", "The old smith", "She", "A farmer", "The miller")) {
      LabelledDocument partial = subjectOnly(subject);
      Span object = new Span(subject.length() + 8, subject.length() + 16);
      LabelledDocument whole =
          new LabelledDocument(
              subject,
              partial.document(),
              List.of(
                  partial.entities().get(0),
                  new LabelledEntity(null, List.of(LabelledMention.of(object)))),
              List.of());
      documents.add(AnalysedDocument.of(english, whole, 1, random));
      documents.addAll(
          Collections.nCopies(3, AnalysedDocument.of(english, partial, 1, random).asPartial()));
    }
    SpanDetector detector =
        DetectorTrainer.train(english, null, documents, 100, random, round -> {});

    AnalysedDocument unseen = AnalysedDocument.of(english, subjectOnly("The baker"), 0, random);
    assertThat(unseen.asPartial().completedBy(detector).gold().spans())
        .extracting(GivenMention::span)
        .containsExactly(new Span(0, 9), new Span(17, 25));
    assertThat(unseen.completedBy(detector).gold().spans()).hasSize(1);
  }

  @Test
  void trainingReadsTheProseOfMarkedUpTextAsResolvingDoes() {
    LabelledDocument labelled =
        new LabelledDocument(
            "bold",
            Document.of("**Ines** left.").withMarkup(Markup.MARKDOWN),
            List.of(new LabelledEntity(null, List.of(LabelledMention.of(new Span(2, 6))))),
            List.of());
    AnalysedDocument read =
        AnalysedDocument.of(English.bundled(), labelled, 0, new SplittableRandom(1));
    assertThat(read.plain().document().text()).isEqualTo("Ines left.");
    assertThat(read.gold().spans()).extracting(GivenMention::span).containsExactly(new Span(0, 4));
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
