package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.TaskOption;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "resolve",
        "rewrite",
        "serve",
        "completion",
        "explain",
        "score",
        "compare",
        "evaluate",
        "train",
        "ablate",
        "convert",
        "info"
      })
  void everyCommandHasHelpWithAnExample(String command) {
    Run run = Run.of(command, "--help");
    assertThat(run.status()).isZero();
    assertThat(run.out()).containsSubsequence("Example", "  referent " + command + " ");
    assertThat(Run.of("--help").out()).contains("\n  " + command + " ");
  }

  @Test
  void tellsItsVersion() {
    assertThat(Run.of("--version").out()).startsWith("referent ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "reslove|did you mean resolve",
        "resolve --to pdf|text, jsonl, conll, conllu",
        "resolve --threshold 1.5|from 0 to 1",
        "resolve --threads 0|--threads",
        "evaluate gold --without nonsense|one-gender",
        "resolve --type person,thing|--type",
        "rewrite --confidence 2|see --confidence",
        "resolve --max-chars 0|--max-chars",
        "resolve --encoding nonsense|not a charset",
        "resolve --include [|not a glob",
        "resolve --engine nonsense|same-word",
        "resolve --recipe paper --engine neural|see --model",
        "convert a.txt|--to",
        "score key|RESPONSE",
        "score a b --from text|no clusters",
        "train corpus --engine same-word|--dev"
      })
  void wrongUsageExitsTwoWithOneLine(String args, String advice) {
    Run run = Run.of((Object[]) args.split(" ", -1));
    run.assertRefused(2, advice);
    assertThat(run.err()).hasLineCount(1);
  }

  @Test
  void withoutACommandItListsThem() {
    Run.of().assertRefused(2, "Commands:");
  }

  @Test
  void messagesCarryNoTerminalEscapes() {
    Run run = Run.of("convert", "a\u001B[2J\nb", "--to", "jsonl");
    assertThat(run.err()).hasLineCount(1).contains("no such file").doesNotContain("\u001B");
  }

  @Test
  void everyRowOfTheTableIsAFlag() {
    assertThat(Run.of("rewrite", "--help").out() + Run.of("evaluate", "--help").out())
        .contains(OptionTable.ALL.stream().map(TaskOption::flag).toList());
  }

  @Test
  void aSwitchTakesAValueOnlyAfterAnEqualsSign(@TempDir Path folder) throws IOException {
    Path model = SameWordEngine.save(folder.resolve("same.model"), "default");
    Path text = Run.write(folder.resolve("a.txt"), "Ines sang.");
    assertThat(Run.of("resolve", "--model", model, "--singletons", text).out()).contains("[Ines]");
    assertThat(Run.of("resolve", "--model", model, "--singletons=false", text).out())
        .contains("No entities");
  }
}
