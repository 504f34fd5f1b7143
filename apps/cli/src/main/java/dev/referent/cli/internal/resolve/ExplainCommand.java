package dev.referent.cli.internal.resolve;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.text.Headings;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Why each link was made. */
@Command(
    name = "explain",
    description =
        "Show why each mention was linked or not: its rival antecedents, and the features that decided.",
    footer = {
      "%nExamples:",
      "  referent explain story.txt",
      "  referent explain story.txt --mention she --all"
    })
public final class ExplainCommand implements Subcommand {
  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--mention",
      paramLabel = "WHICH",
      description = "Only the mention with this number in the report, or those with these words.")
  @Nullable String mention;

  @Option(
      names = "--rivals",
      paramLabel = "N",
      description = "How many candidates to show for a mention. Default: ${DEFAULT-VALUE}.")
  int rivals = 3;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many features to show for the first candidate. Default: ${DEFAULT-VALUE}.")
  int top = 5;

  @Option(
      names = "--all",
      description = "Show every candidate that the engine reports, each with all its features.")
  boolean all;

  @Mixin InputOptions input = new InputOptions();
  @Mixin ModelOptions model = new ModelOptions();

  private boolean anyShown;

  @Override
  public void run(Terminal terminal) {
    Usage.requireAtLeast(1, rivals, "--rivals");
    Usage.requireAtLeast(0, top, "--top");
    ExplanationReport.Detail detail =
        all ? ExplanationReport.Detail.ALL : new ExplanationReport.Detail(rivals, 1, top);
    ReadOptions reading = input.forText();
    try (Batch batch = new Batch(terminal, reading, model.threads());
        Setup setup = model.open(reading.maxChars(), terminal)) {
      List<Source> sources = Inputs.list(paths, reading, terminal).sources();
      Headings headings = new Headings(Headings.areWanted(sources, reading));
      Task task = setup.task().with(setup.task().options().withExplanations(true));
      batch.submit(
          sources,
          source -> {
            Resolution result = task.resolution(setup.resolver(), source, false);
            String report =
                new ExplanationReport(result.document().text(), result.explanations(), detail)
                    .render(mention);
            return () -> {
              terminal.warn(source, result.warnings());
              anyShown |= !report.isEmpty();
              terminal.print(report.isEmpty() ? "" : headings.before(source) + report);
            };
          },
          failure -> {});
      batch.finish();
    }
    if (!anyShown && !terminal.hasFailed()) {
      terminal.warn(
          mention == null
              ? "no mention was found"
              : "no mention matches --mention " + Printable.quote(mention));
    }
  }
}
