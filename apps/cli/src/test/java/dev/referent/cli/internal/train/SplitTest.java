package dev.referent.cli.internal.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.internal.labels.LabelledDocument;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitTest {
  @ParameterizedTest
  @CsvSource({"3, 3", "11, 4", "20, 5"})
  void eachDocumentIsHeldOutOnceAndHasOneRoleInAFold(int size, int folds) {
    List<LabelledDocument> documents =
        IntStream.range(0, size)
            .mapToObj(i -> new LabelledDocument("d" + i, Document.of(""), List.of(), List.of()))
            .toList();
    List<Split> splits = Split.crossValidating(documents, folds, 1);
    assertThat(splits.stream().flatMap(split -> split.heldOut().stream()))
        .containsExactlyInAnyOrderElementsOf(documents);
    for (Split split : splits) {
      List<List<LabelledDocument>> roles =
          Stream.of(split.learning(), split.tuning(), split.heldOut()).toList();
      assertThat(roles).noneMatch(List::isEmpty);
      assertThat(roles.stream().flatMap(List::stream))
          .containsExactlyInAnyOrderElementsOf(documents);
    }
  }
}
