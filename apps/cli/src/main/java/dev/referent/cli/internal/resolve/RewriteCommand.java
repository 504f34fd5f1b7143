package dev.referent.cli.internal.resolve;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.output.Job;
import dev.referent.cli.internal.output.OutputOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Source;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.TaskOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Pronouns to names. */
@Command(
    name = "rewrite",
    description = {
      "Replace pronouns with names, where that is grammatical and sure enough. All else stays as it is.",
      "JSON Lines input may have known_entities, chunks and protected spans, and --to jsonl gives the edits."
    },
    footer = {
      "%nExamples:",
      "  referent rewrite story.txt",
      "  referent rewrite notes/ --style annotate --names people.txt -o rewritten/"
    })
public final class RewriteCommand implements Subcommand {
  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Mixin
  ModelOptions model = new ModelOptions(TaskOption.Group.ENTITIES, TaskOption.Group.REWRITING);

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forText();
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      Inputs inputs = Inputs.list(paths, reading, terminal);
      List<Source> sources = inputs.sources();
      Format format =
          output
              .formatOfText()
              .orElse(
                  sources.stream().allMatch(source -> reading.formatOf(source) == Format.JSONL)
                      ? Format.JSONL
                      : Format.TEXT);
      if (format != Format.TEXT && format != Format.JSONL) {
        throw new UsageException("rewrite writes text or jsonl, and not " + format);
      }
      output.write(
          terminal,
          batch,
          inputs,
          new Job(
              format,
              format::writer,
              (source, progress) ->
                  setup.task().reportingTo(progress).rewrite(setup.resolver(), source),
              true));
    }
  }
}
