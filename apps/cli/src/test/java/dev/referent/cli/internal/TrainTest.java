package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainTest {
  @TempDir Path folder;
  private Path corpus;
  private Path model;

  @BeforeEach
  void writeCorpus() throws IOException {
    corpus =
        Run.write(
            folder.resolve("news/train.jsonl"),
            Run.json("{'text':'a b','clusters':[[[0,1],[2,3]]]}").repeat(12));
    model = folder.resolve("models/m.model");
  }

  private Run train(Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of("train", corpus, "--dev", corpus, "--engine", SameWordEngine.NAME),
                Stream.of(more))
            .toArray());
  }

  @Test
  void handsTheFlagsToTheTrainerAndSavesItsModel() {
    Run run =
        train(
            "-o",
            model,
            "--recipe",
            "paper",
            "--decoder",
            "closest",
            "--features",
            "-head-match,+distance",
            "--seed",
            5,
            "--also",
            corpus,
            "--licence",
            "MIT");
    assertThat(run.out()).as(run.err()).isEqualTo("closest: true\nseed: 5\n");
    assertThat(run.err()).contains("examples 1000/1000\n").doesNotContain("\r");
    assertThat(run.err().lines().count()).isLessThan(20);
    assertThat(Run.of("info", model).out())
        .contains(
            "recipe: paper\n",
            "corpus: news/train.jsonl (MIT)\ncorpus: news/train.jsonl (unstated)\n",
            "features: -head-match, +distance\n");
  }

  @Test
  void takesMoreCorporaWithTheirLicencesAndSeveralForDev() throws IOException {
    Path mail =
        Run.write(
            folder.resolve("mail/more.jsonl"),
            Run.json("{'text':'c d','clusters':[[[0,1],[2,3]]]}"));
    Run run =
        train(
            "-o",
            model,
            "--dev",
            mail,
            "--also",
            corpus,
            "--more",
            mail,
            "--licence",
            "MIT",
            "--licence",
            "CC0");
    assertThat(run.err()).contains("tuning on news/train.jsonl, mail/more.jsonl 1/13\n");
    assertThat(Run.of("info", model).out())
        .contains("corpus: mail/more.jsonl (CC0)\ncorpus: news/train.jsonl (unstated)\n");
  }

  @Test
  void listsFeaturesWithoutACorpus() {
    assertThat(Run.of("train", "--list-features", "--engine", SameWordEngine.NAME).out())
        .isEqualTo("head-match\ndistance\n");
  }

  @Test
  void refusesWrongFlags() {
    train("-o", model, "--features", "+nonsense").assertRefused(2, "--list-features");
    train("-o", model, "--features", "distance").assertRefused(2, "+NAME");
    train("-o", model, "--decoder", "best").assertRefused(2, "--recipe paper");
    train("-o", model, "--scheme", "refused").assertRefused(2, "this trainer refuses");
    train("-o", corpus).assertRefused(2, "overwrite");
    assertThat(model).doesNotExist();
  }

  @Test
  void findsBadPathsAndCorporaBeforeTraining() throws IOException {
    Run unwritable = train("-o", corpus.resolve("m.model"));
    unwritable.assertRefused(1, "cannot write");
    Run broken = train("-o", model, "--also", Run.write(folder.resolve("bad.jsonl"), "{\n{\n"));
    broken.assertRefused(1, "bad.jsonl:1", "bad.jsonl:2", "nothing was trained");
    assertThat(unwritable.err() + broken.err()).doesNotContain("examples");
  }

  @Test
  void ablateScoresTheHeldOutHalfAndMarksRealDifferences() throws IOException {
    JsonNode report =
        Run.of("ablate", corpus, "--dev", corpus, "--engine", SameWordEngine.NAME, "--json").json();
    assertThat(report.get("documents").asInt()).isEqualTo(6);
    assertThat(report.at("/steps/0/settings").asText()).isEqualTo("paper, disjoint true");
    assertThat(report.at("/steps/0/bcub/recall").asDouble()).isEqualTo(50);
    assertThat(report.findValuesAsText("significant")).containsExactly("false", "true", "false");
    assertThat(Run.of("ablate", corpus, "--dev", corpus, "--engine", SameWordEngine.NAME).out())
        .containsPattern("\\+ Gold +100.00 +100.00 +100.00 +\\+33.33 +0.0001 \\*")
        .contains("(against Apart)");
  }

  @Test
  void ablateCrossValidatesOverBothCorpora() throws IOException {
    JsonNode report = ablate("--folds", 4, "--json").json();
    assertThat(report.get("documents").asInt()).isEqualTo(24);
    assertThat(report.get("folds").asInt()).isEqualTo(4);
    assertThat(report.at("/steps/1/bcub/f1").asDouble()).isEqualTo(100);
    ablate("--folds", 2).assertRefused(2, "--folds");
    ablate("--folds", 25).assertRefused(2, "only 24 documents");
    Run.of("ablate", corpus, "--engine", "clustering", "--folds", 3).assertRefused(2, "no --folds");
  }

  private Run ablate(Object... flags) {
    return Run.of(
        Stream.concat(
                Stream.of("ablate", corpus, "--dev", corpus, "--engine", SameWordEngine.NAME),
                Stream.of(flags))
            .toArray());
  }
}
