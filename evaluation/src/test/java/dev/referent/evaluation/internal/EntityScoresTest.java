package dev.referent.evaluation.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import dev.referent.core.internal.result.ResolvedSubject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EntityScoresTest {
  private static Span word(int number) {
    return new Span(2 * number, 2 * number + 1);
  }

  private static LabelledEntity gold(String type, int word, int... members) {
    return new LabelledEntity(
        type,
        List.of(LabelledMention.of(word(word))),
        IntStream.of(members).mapToObj(EntityScoresTest::word).toList(),
        List.of());
  }

  private static Entity found(int word, MentionKind kind, Integer... members) {
    Mention mention =
        new ResolvedMention(
            "", word(word), word(word), kind, Optional.empty(), OptionalDouble.empty());
    return new ResolvedEntity(
        word,
        Optional.empty(),
        "",
        List.of(),
        EntityType.PERSON,
        Optional.empty(),
        Gender.UNKNOWN,
        GrammaticalNumber.UNKNOWN,
        List.of(mention),
        List.of(members));
  }

  @Test
  void aDroppedSubjectNeedsBothItsPlaceAndItsEntity() {
    EntityScores scores = new EntityScores();
    scores.add(
        List.of(
            new LabelledEntity(
                null, List.of(LabelledMention.of(word(0))), List.of(), List.of(word(2), word(3))),
            gold("PERSON", 1)),
        new ResolvedDocument(
            Document.of("a b c d"),
            "zh",
            List.of(found(0, MentionKind.NAME), found(1, MentionKind.NAME)),
            List.of(),
            List.of(
                new ResolvedSubject(2, 0, 1),
                new ResolvedSubject(4, 0, 1),
                new ResolvedSubject(6, 1, 1)),
            List.of(),
            List.of(),
            null),
        label -> Optional.empty());

    assertThat(scores.render()).contains("Dropped subjects: recall 50.00, precision 33.33");
  }

  @Test
  void countsTheTypesOfNamesAndEachMemberOfAGroup() {
    EntityScores scores = new EntityScores();
    List<Entity> entities =
        List.of(
            found(0, MentionKind.NAME),
            found(1, MentionKind.NAME),
            found(2, MentionKind.NOMINAL),
            found(3, MentionKind.PRONOUN, 0, 2));

    scores.add(
        List.of(gold("PERSON", 0), gold("PLACE", 1), gold("PLACE", 2), gold("PERSON", 3, 0, 1)),
        new ResolvedDocument(Document.of("a b c d"), "en", entities, List.of()),
        label -> Optional.of(EntityType.valueOf(label)));

    assertThat(scores.render())
        .contains("50.00% of 2 named entities", "recall 50.00, precision 50.00");
  }
}
