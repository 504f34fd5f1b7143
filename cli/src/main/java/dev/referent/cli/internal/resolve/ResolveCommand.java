package dev.referent.cli.internal.resolve;

import dev.referent.Options;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.output.OutputOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Source;
import dev.referent.internal.Pipeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Documents to entities. */
@Command(
    name = "resolve",
    description = {
      "Find the entities in files, folders or standard input.",
      "The default output, text, is for people: the text with its mentions marked, and then the entities. JSON Lines on standard input is answered in kind, line by line."
    },
    footer = {
      "%nExamples:",
      "  referent resolve story.txt",
      "  referent resolve articles/ --to jsonl -o results/"
    })
public final class ResolveCommand implements Subcommand {
  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin ModelOptions model = new ModelOptions();

  @Option(names = "--singletons", description = "Keep entities of one mention.")
  boolean singletons;

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forText();
    Options options = model.callOptions(singletons);
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Pipeline pipeline = model.open(reading)) {
      List<Source> sources = Inputs.list(paths, reading, terminal);
      boolean scripted =
          reading.format() == Format.JSONL && sources.equals(List.of(Source.STANDARD_INPUT));
      Format format = output.format().orElse(scripted ? Format.JSONL : Format.TEXT);
      Headings headings = new Headings(sources, reading);
      output.write(
          terminal,
          batch,
          sources,
          format,
          () ->
              format == Format.TEXT ? new MarkedTextWriter(headings.forNewFile()) : format.writer(),
          source ->
              Annotated.resolved(source, pipeline.resolve(model.shown(source, false), options)));
    }
  }
}
