package dev.referent.cli.internal.resolve;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.output.Job;
import dev.referent.cli.internal.output.OutputOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.text.Headings;
import dev.referent.tasks.internal.OutputFormats;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.TaskOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
      "  referent resolve novel.txt --scheme litbank --to entities --type person",
      "  referent resolve articles/ --to jsonl -o results/"
    })
public final class ResolveCommand implements Subcommand {
  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin OutputOptions output = new OutputOptions();
  @Mixin ModelOptions model = new ModelOptions(TaskOption.Group.ENTITIES);

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forText();
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      Inputs inputs = Inputs.list(paths, reading, terminal);
      List<Source> sources = inputs.sources();
      boolean scripted =
          reading.format() == Format.JSONL && sources.equals(List.of(Source.STANDARD_INPUT));
      Format format = output.format().orElse(scripted ? Format.JSONL : Format.TEXT);
      boolean headed = Headings.areWanted(sources, reading);
      output.write(
          terminal,
          batch,
          inputs,
          new Job(
              format,
              () -> OutputFormats.forEntities(format, headed),
              (source, progress) ->
                  setup
                      .task()
                      .writing(format, source)
                      .reportingTo(progress)
                      .resolve(setup.resolver(), source),
              false));
    }
  }
}
