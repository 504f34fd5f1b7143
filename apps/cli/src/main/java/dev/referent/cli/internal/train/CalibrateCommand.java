package dev.referent.cli.internal.train;

import dev.referent.Resolver;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Resolution;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.evaluation.internal.GoldNames;
import dev.referent.internal.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits a rewrite's confidence. The trainer in training/ runs this; users need not. */
@Command(
    name = "calibrate",
    hidden = true,
    description = "Fit the confidence of rewriting on labelled text, and store it in the model.")
public final class CalibrateCommand implements Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL")
  Path model = Path.of("");

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "DEV")
  List<Path> corpora = new ArrayList<>();

  @Option(names = "--scheme", required = true)
  String scheme = "";

  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    CorpusLoader loader = new CorpusLoader(terminal, input.forClusters(), null);
    List<LabelledDocument> dev =
        corpora.stream()
            .flatMap(path -> loader.load(path, CorpusLoader.UNSTATED).documents().stream())
            .toList();
    calibrate(model, scheme, dev);
  }

  /** Replaces the model's file. Most users have no speakers to give, so dev is read without. */
  static Provenance calibrate(Path model, String scheme, List<LabelledDocument> dev) {
    List<double[]> right = new ArrayList<>();
    List<double[]> wrong = new ArrayList<>();
    try (Resolver resolver =
        Resolver.builder().model(model).scheme(scheme).maxChars(Integer.MAX_VALUE).build()) {
      for (LabelledDocument each : dev) {
        Resolution result = resolver.resolve(each.document().withTurns(List.of()));
        GoldNames gold = new GoldNames(each.entities(), result);
        Map<Span, List<Span>> copies =
            ((RewrittenDocument)
                    resolver.rewrite(result, RewriteOptions.defaults().withConfidence(0)))
                .copied();
        Workbench.signsOfConfidence(result)
            .forEach(
                (pronoun, signs) -> {
                  List<Span> copied = copies.get(pronoun);
                  if (copied != null) {
                    (gold.isRight(pronoun, copied) ? right : wrong).add(signs);
                  }
                });
      }
    }
    ModelFile file = ModelFile.read(model);
    Provenance fitted =
        file.provenance()
            .withWeights(Provenance.confidenceOf(scheme), Workbench.fitConfidence(right, wrong));
    new ModelFile(fitted, file.payload()).write(model);
    return fitted;
  }
}
