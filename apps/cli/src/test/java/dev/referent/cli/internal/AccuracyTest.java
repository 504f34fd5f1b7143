package dev.referent.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guards the bundled models against regressions, on dev so that test stays for reporting. */
class AccuracyTest {
  private static final String SHARED = System.getProperty("referent.shared", "");

  @ParameterizedTest
  @CsvSource({
    "gum/dev, --engine=pairwise --scheme=gum, conll, 61",
    "gum/dev, --engine=pairwise --raw, conll, 60",
    "gum/dev, --engine=pairwise --given-mentions --singletons, bcub, 84",
    "published/en/dev.jsonl, --engine=pairwise, conll, 64",
    "published/zh/dev.jsonl, --engine=pairwise --scheme=general, conll, 62",
    "ontogum/dev, --engine=pairwise --scheme=ontonotes, conll, 59",
    "litbank/dev, --engine=pairwise --scheme=litbank, conll, 64",
    "published/en/dev.jsonl, --size=base, conll, 76",
    "litbank/dev, --size=base --scheme=litbank, conll, 70",
    "gum/dev, --size=small, conll, 64",
    "published/zh/dev.jsonl, --engine=neural, conll, 73",
    "chinese/dev.jsonl, --engine=neural --scheme=wang-ngai, conll, 75",
    "chinese/dev.jsonl, --engine=pairwise --scheme=wang-ngai, conll, 65",
    "chinese/dev.jsonl, --engine=clustering, conll, 63",
    "chinese/dev.jsonl, --engine=clustering --given-mentions, conll, 76",
    "chinese/dev.jsonl, --recipe=paper, muc, 64",
    "chinese/dev.jsonl, --recipe=paper --singletons, mentions, 76",
    "chinese/dev.jsonl, --recipe=paper --given-mentions, conll, 64"
  })
  void theBundledModelsHoldTheirDevScores(String corpus, String flags, String metric, double floor)
      throws IOException {
    assumeFalse(SHARED.isEmpty(), "needs -Dreferent.shared");
    Object[] command =
        Stream.concat(
                Stream.of(
                    "evaluate", Path.of(SHARED, "corpora", corpus), "--ignore-speakers", "--json"),
                Stream.of(flags.split(" ", -1)))
            .toArray();
    assertThat(Run.of(command).json().get(metric).get("f1").asDouble()).isGreaterThan(floor);
  }
}
