package dev.referent.cli.internal.train;

import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.internal.Engines;
import dev.referent.languages.internal.Languages;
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
    for (EngineProvider engine : Engines.installed().all()) {
      for (String language : Languages.codes()) {
        for (String scheme : engine.bundledSchemes(language)) {
          models.add(ProvenanceText.all(engine.bundledModel(language, scheme).provenance()));
          if (engine.bundlesSchemesTogether()) {
            break;
          }
        }
      }
    }
    terminal.print(models.toString());
  }
}
