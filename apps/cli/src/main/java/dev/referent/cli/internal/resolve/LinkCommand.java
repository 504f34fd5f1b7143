package dev.referent.cli.internal.resolve;

import dev.referent.Linker;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.output.OutputFile;
import dev.referent.cli.internal.output.Overwrites;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Resolution;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.NamesFile;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.Writing;
import dev.referent.formats.internal.table.EntityTable;
import dev.referent.tasks.internal.LinkTask;
import dev.referent.tasks.internal.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Documents to one table of entities. */
@Command(
    name = "link",
    description = {
      "Make one table of the named entities of many documents, from texts or from results that were saved with --singletons.",
      "With --names, an earlier table is extended, and keeps its ids."
    },
    footer = {
      "%nExamples:",
      "  referent link articles/ -o entities.jsonl",
      "  referent link new-articles/ --names entities.jsonl -o more-entities.jsonl",
      "  referent rewrite articles/ --names entities.jsonl -o rewritten/"
    })
public final class LinkCommand implements Subcommand {
  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "jsonl, csv or graphml. Default: by the extension of -o, or else jsonl.")
  @Nullable Format to;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write.")
  @Nullable Path output;

  @Option(
      names = "--confidence",
      paramLabel = "P",
      description = "Make no join that is less likely than this. Default: ${DEFAULT-VALUE}.")
  double confidence = Linker.DEFAULT_CONFIDENCE;

  @Mixin InputOptions input = new InputOptions();
  @Mixin ModelOptions model = new ModelOptions();

  @Override
  public void run(Terminal terminal) {
    Path target = output == null || output.toString().equals("-") ? null : output;
    Format format =
        to != null
            ? to
            : Format.ofOutputName(String.valueOf(target))
                .filter(each -> each != Format.TEXT)
                .orElse(Format.JSONL);
    if (!EntityTable.FORMATS.contains(format)) {
      throw new UsageException("link writes jsonl, csv or graphml, and not " + format);
    }
    ReadOptions reading = input.forText();
    // The resolver would give every bearer of a name in the table to that row, namesakes too.
    List<LinkedEntity> earlier = model.take("names").map(NamesFile::readTable).orElse(List.of());
    LinkTask linking = Usage.check(() -> new LinkTask(confidence, earlier));
    List<Source> sources = Inputs.list(paths, reading, terminal).sources();
    if (target != null) {
      new Overwrites(command).reads(sources, reading).requireUnread(target);
    }
    try (OutputFile file = target == null ? null : new OutputFile(target);
        Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      batch.submit(
          sources,
          source -> {
            Resolution resolution = LinkTask.resolution(setup.task(), setup.resolver(), source);
            return () -> {
              String key = linking.add(source, resolution);
              terminal.warn(source, resolution.warnings());
              terminal.warn(
                  source,
                  key.equals(source.key())
                      ? List.of()
                      : List.of("its doc_key is taken, so it goes by " + Printable.quote(key)));
            };
          },
          failure -> {});
      batch.finish();
      if (linking.lacksSingletons()) {
        terminal.warn(
            "the results lack the names that a document uses once; save them with resolve --singletons");
      }
      if (!linking.isEmpty()) {
        write(linking.link(), format, file == null ? terminal::print : file::write);
        Optional.ofNullable(file).ifPresent(OutputFile::commit);
      } else if (!terminal.hasFailed()) {
        terminal.warn("the input has no document");
      }
    }
  }

  private static void write(List<LinkedEntity> table, Format format, Consumer<String> out) {
    try (Writer buffered = Writing.inPieces(out)) {
      EntityTable.write(table, format, buffered);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
