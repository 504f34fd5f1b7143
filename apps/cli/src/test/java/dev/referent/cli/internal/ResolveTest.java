package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.cli.internal.shell.Terminal;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResolveTest {
  @TempDir Path folder;
  private Path model;

  @BeforeEach
  void saveModel() {
    model = SameWordEngine.save(folder.resolve("m.model"), "default");
  }

  @Test
  void marksTheTextAndListsTheEntities() {
    assertThat(Run.fed("Inès met Tomas.\nThen Inès left.\n", "resolve", "--model", model))
        .isEqualTo(
            new Run(
                0,
                "[Inès]#0 met Tomas.\nThen [Inès]#0 left.\n\n#0 Inès (person, female, singular): Inès (2)\n",
                ""));
    assertThat(Run.fed("", "resolve", "--model", model).out()).isEqualTo("No entities.\n");
  }

  @Test
  void answersJsonLinesWithTheInputsFieldsAndCodePoints() {
    assertThat(
            Run.fed(
                    Run.json("{'id':7,'text':'🙂 Al, Al'}"),
                    "resolve",
                    "--model",
                    model,
                    "--from",
                    "jsonl")
                .out())
        .isEqualTo(
            Run.json(
                "{'doc_key':'1','id':7,'text':'🙂 Al, Al','lang':'en','offset_unit':'code_point','predicted_clusters':[[[2,4],[6,8]]],"
                    + "'entities':[{'id':0,'known_id':null,'name':'Al','aliases':[],'type':'person','subtype':'person','gender':'male','number':'singular','mentions':["
                    + "{'text':'Al','start':2,'end':4,'head':[2,4],'kind':'name','antecedent':null,'probability':null},"
                    + "{'text':'Al','start':6,'end':8,'head':[6,8],'kind':'name','antecedent':[2,4],'probability':0.7500}]}],'quotations':[]}"));
  }

  @Test
  void aFailedLineHasAnErrorInItsPlace() {
    String input =
        Run.json(
            "{'text':'a'}\n{oops\n{'id':3,'text':'explode'}\n{'text':'far too long'}\n{'text':'b'}");
    Run run = Run.fed(input, "resolve", "--model", model, "--from", "jsonl", "--max-chars", 8);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines().map(line -> line.contains("\"error\"")))
        .containsExactly(false, true, true, true, false);
    assertThat(run.out()).contains("\"id\":3");
    assertThat(run.err())
        .hasLineCount(4)
        .contains("2 done, 0 skipped, 3 failed")
        .containsSubsequence(
            "stdin:2: broken JSON", "stdin:3: internal error", "stdin:4: ", "--max-chars");
    assertThat(Run.fed("explode", "resolve", "--model", model, "--debug").err())
        .contains("at dev.referent");
  }

  @Test
  void threadsChangeNothing() {
    String input =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    i % 7 == 0
                        ? "bad\n"
                        : Run.json("{'text':'" + "Al ".repeat(i * 37 % 200) + "'}"))
            .collect(Collectors.joining());
    assertThat(Run.fed(input, "resolve", "--model", model, "--from", "jsonl", "--threads", 8))
        .isEqualTo(Run.fed(input, "resolve", "--model", model, "--from", "jsonl", "--threads", 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "4"})
  void answersEachLineBeforeTheNextIsSent(String threads) throws Exception {
    PipedOutputStream questions = new PipedOutputStream();
    PipedInputStream replies = new PipedInputStream();
    Terminal terminal =
        new Terminal(
            new PipedInputStream(questions),
            new PipedOutputStream(replies),
            OutputStream.nullOutputStream(),
            false);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () ->
                Main.run(
                    terminal,
                    "resolve",
                    "--model",
                    model.toString(),
                    "--from",
                    "jsonl",
                    "--threads",
                    threads));
    BufferedReader answers =
        new BufferedReader(new InputStreamReader(replies, StandardCharsets.UTF_8));
    for (String key : List.of("first", "second")) {
      questions.write(
          Run.json("{'doc_key':'" + key + "','text':'a'}").getBytes(StandardCharsets.UTF_8));
      questions.flush();
      assertThat(answers.readLine()).contains(key);
    }
    questions.close();
    assertThat(status.get()).isZero();
  }

  @Test
  void writesConllFromRawText() {
    assertThat(Run.fed("Al saw Al!", "resolve", "--model", model, "--to", "conllu").out())
        .contains("3\tAl\t_\t_\t_\t_\t_\t_\t_\tEntity=(e1-person-1)|SpaceAfter=No\n");
  }

  @Test
  void aPaperModelKeepsSingletonsAndConflictsWithTheDefaultRecipe() {
    Path paper = SameWordEngine.save(folder.resolve("paper.model"), "paper");
    assertThat(Run.fed("Al left.", "resolve", "--model", paper, "--recipe", "paper").out())
        .startsWith("[Al]#0");
    Run.of("resolve", "--model", paper, "--recipe", "default").assertRefused(2, "conflicts");
    Run.of("resolve", "--model", paper, "--scheme", "litbank").assertRefused(2, "conflicts");
    Run.of("resolve", "--model", folder.resolve("none.model")).assertRefused(1, "none.model");
  }

  @Test
  void givenMentionsKeepTheUsersHeadsAndMustExist() {
    Run run =
        Run.fed(
            Run.json("{'text':'it it','mentions':[{'start':0,'end':2,'head':[0,2]},[3,5]]}"),
            "resolve",
            "--model",
            model,
            "--from",
            "jsonl",
            "--given-mentions");
    assertThat(run.out()).contains("[[[0,2],[3,5]]]");
    assertThat(SameWordEngine.lastShown.mentions().orElseThrow().get(0).head()).isNotNull();
    Run.fed("Al", "resolve", "--model", model, "--given-mentions")
        .assertRefused(1, "no mentions or clusters");
  }

  @Test
  void explainsOneMentionOrAll() {
    assertThat(
            Run.fed("Al met Bo and Al.", "explain", "--model", model, "--mention", 3, "--top", 1)
                .out())
        .isEqualTo(
            """
            [3] 'Al' refers to [1] 'Al'
                 score  probability
              >  +1.50         0.75  [1] 'Al'
                                        +2.00  spelling = same
                                        -0.50  (1 other feature)
                 +0.00               a new entity
            """);
    assertThat(Run.fed("Al met Bo and Al.", "explain", "--model", model).out())
        .contains("[2] 'Bo' starts an entity", "distance = 1");
    assertThat(Run.fed("Al", "explain", "--model", model, "--mention", "she").err())
        .contains("no mention matches");
  }
}
