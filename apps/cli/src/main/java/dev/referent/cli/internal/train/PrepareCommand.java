package dev.referent.cli.internal.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.analysis.Unit;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.internal.Workbench;
import dev.referent.internal.Workbench.ProseReading;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A corpus as the neural engine reads it. The trainer in training/ runs this; users need not. */
@Command(
    name = "prepare",
    hidden = true,
    description =
        "Write a corpus as the neural trainer reads it. The output is not a stable format.")
public final class PrepareCommand implements Subcommand {
  @Parameters(paramLabel = "CORPUS")
  Path corpus = Path.of("");

  @Option(names = "--lang", required = true)
  String language = "";

  @Option(names = "--types")
  @Nullable Path types;

  @Option(names = "--noisy", description = "Analyse with the errors that unseen text would have.")
  boolean noisy;

  @Option(names = "--unlabelled", description = "Take text without clusters too.")
  boolean unlabelled;

  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    ObjectMapper json = new ObjectMapper();
    for (LabelledDocument labelled :
        new CorpusLoader(terminal, unlabelled ? input.forText() : input.forClusters(), types)
            .load(corpus, CorpusLoader.UNSTATED)
            .documents()) {
      ProseReading prose = Workbench.read(language, labelled.document(), noisy);
      Reading reading = prose.reading();
      ObjectNode line = json.createObjectNode().put("key", labelled.key());
      line.putPOJO("words", reading.units().stream().map(Unit::form).toList())
          .putPOJO(
              "spaced", IntStream.range(0, reading.size()).mapToObj(reading::isSpaced).toList())
          .putPOJO("clues", reading.clues())
          .putPOJO("sentences", reading.sentences())
          .putPOJO("speakers", reading.speakers())
          .putPOJO("utterances", reading.utterances())
          .putPOJO("quoted_by", reading.quotedBy())
          .putPOJO("types", labelled.entities().stream().map(LabelledEntity::type).toList())
          .putPOJO("clusters", units(prose, labelled, LabelledEntity::spans))
          .putPOJO("members", units(prose, labelled, LabelledEntity::members))
          .putPOJO("dropped", units(prose, labelled, LabelledEntity::dropped));
      terminal.print(line + "\n");
    }
  }

  /** For each entity, the first and last unit of each of these spans. */
  private static List<List<List<Integer>>> units(
      ProseReading prose, LabelledDocument labelled, Function<LabelledEntity, List<Span>> spans) {
    return labelled.entities().stream().map(spans).map(own -> ranges(prose, own)).toList();
  }

  private static List<List<Integer>> ranges(ProseReading prose, List<Span> spans) {
    Reading reading = prose.reading();
    return spans.stream()
        .map(prose.inProse())
        .map(span -> List.of(reading.firstUnitOf(span), reading.lastUnitOf(span)))
        .filter(range -> range.get(0) <= range.get(1))
        .toList();
  }
}
