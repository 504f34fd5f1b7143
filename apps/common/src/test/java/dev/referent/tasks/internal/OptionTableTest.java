package dev.referent.tasks.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.referent.Options;
import dev.referent.formats.internal.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionTableTest {
  private static String sample(Map<?, ?> schema) {
    if (schema.get("items") instanceof Map<?, ?> items) {
      return sample(items);
    }
    if (schema.get("enum") instanceof List<?> names) {
      return (String) names.get(names.size() - 1);
    }
    return Map.of("boolean", "true", "integer", "3", "number", "0.25", "string", "x")
        .get(schema.get("type"));
  }

  @Test
  void eachOptionTakesWhatItsSchemaSaysAndChangesSomethingOfItsOwn() {
    assertThat(
            OptionTable.PER_REQUEST.stream()
                .map(option -> Task.DEFAULT.with(Map.of(option.name(), sample(option.schema())))))
        .doesNotContain(Task.DEFAULT)
        .doesNotHaveDuplicates();
  }

  @Test
  void aRequestNamesNoFileAndMovesNoLimit() {
    for (String name : List.of("model", "names", "max-chars")) {
      assertThatThrownBy(() -> Task.DEFAULT.with(Map.of(name, "1")))
          .hasMessageContainingAll("unknown option", "min_mentions");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "threshold, high, a number",
    "min_mentions, 1.5, whole",
    "singletons, yes, true or false",
    "type, 'person,thing', organization"
  })
  void aWrongValueNamesItsOption(String name, String value, String advice) {
    assertThatThrownBy(() -> Task.DEFAULT.with(Map.of(name, value)))
        .hasMessageContainingAll(name, advice);
  }

  @Test
  void theLibrarysErrorsGainTheFrontEndsName() {
    assertThatThrownBy(() -> Setup.open(Map.of("lang", "xx")))
        .satisfies(
            e -> {
              assertThat(e.getMessage()).doesNotContain("--");
              assertThat(OptionTable.describe(e, TaskOption::flag)).endsWith("; see --lang");
            });
  }

  @Test
  void everyViewCanBeSent() {
    assertThat(OutputFormats.ALL)
        .containsAll(Stream.of(Format.values()).filter(Format::isView).toList());
    assertThatThrownBy(() -> OutputFormats.named("brat")).hasMessageContaining("entities");
  }

  @Test
  void everyDocumentSharesOneIndexOfTheNames(@TempDir Path folder) throws IOException {
    Path names = Files.writeString(folder.resolve("names.txt"), "Ines Varga | Nessa");
    try (Setup setup = Setup.open(Map.of("names", names.toString(), "engine", "pairwise"))) {
      Options own =
          setup
              .task()
              .with(Map.of("singletons", "true"))
              .options()
              .withMoreKnownEntities(List.of());
      assertThat(own.knownEntities()).hasSize(1).isSameAs(setup.task().options().knownEntities());
    }
  }
}
