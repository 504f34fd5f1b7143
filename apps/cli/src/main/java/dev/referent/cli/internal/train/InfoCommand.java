package dev.referent.cli.internal.train;

import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.internal.Workbench;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Where a model came from. */
@Command(
    name = "info",
    description = "Show where a model came from: its corpora, settings, features and dev score.",
    footer = {"%nExample:", "  referent info paper.model"})
public final class InfoCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "MODEL", description = "Default: every bundled model.")
  @Nullable Path model;

  @Override
  public void run(Terminal terminal) {
    if (model != null) {
      terminal.print(ProvenanceText.all(ModelFile.read(model).provenance()));
      return;
    }
    StringJoiner models = new StringJoiner("\n").setEmptyValue("No model is bundled.\n");
    Workbench.bundledModels().forEach(each -> models.add(ProvenanceText.all(each)));
    terminal.print(models.toString());
  }
}
