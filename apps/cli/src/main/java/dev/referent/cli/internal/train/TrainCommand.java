package dev.referent.cli.internal.train;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.output.OutputFile;
import dev.referent.cli.internal.output.Overwrites;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.evaluation.internal.ExactDevScorer;
import dev.referent.formats.internal.document.Printable;
import dev.referent.internal.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A corpus to a model. */
@Command(
    name = "train",
    description = "Train a model on a labelled corpus, and tune it on another.",
    customSynopsis = "referent train [OPTIONS] TRAIN --dev DEV -o MODEL",
    footer = {
      "%nExample:",
      "  referent train gum/train --dev gum/dev --recipe paper -o paper.model"
    })
public final class TrainCommand implements Subcommand {
  /** How a model is trained. */
  public enum Recipe {
    DEFAULT,
    PAPER
  }

  /** Which of the antecedents above the threshold a mention is linked to. */
  public enum Decoder {
    BEST,
    CLOSEST
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "TRAIN",
      description = "The corpus to learn from: a file or folder.")
  @Nullable Path train;

  @Option(
      names = "--dev",
      paramLabel = "DEV",
      description = "The corpus to tune on. Repeat it to tune on several as one.")
  List<Path> dev = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      description = "The file to write.")
  @Nullable Path output;

  @Option(
      names = "--recipe",
      paramLabel = "NAME",
      description = "default, or paper for the engine's paper to the letter.")
  Recipe recipe = Recipe.DEFAULT;

  @Option(
      names = "--decoder",
      paramLabel = "LINK",
      description = "With --recipe paper: link to the best (default) or the closest antecedent.")
  @Nullable Decoder decoder;

  @Option(
      names = "--from-model",
      paramLabel = "MODEL",
      description = "Adapt a pairwise model: a file, or a bundled one by its scheme, such as gum.")
  @Nullable String fromModel;

  @Option(names = "--list-features", description = "List the features' names, and train nothing.")
  boolean listFeatures;

  @Option(
      names = "--more",
      paramLabel = "CORPUS",
      description =
          "A corpus in TRAIN's scheme that leaves out singletons, or some kinds of entity. May be repeated.")
  List<Path> more = new ArrayList<>();

  @Option(
      names = "--also",
      paramLabel = "CORPUS",
      description =
          "A corpus in another scheme, or partly labelled, to learn links from too. May be repeated.")
  List<Path> also = new ArrayList<>();

  @Option(
      names = "--licence",
      paramLabel = "TEXT",
      description =
          "A corpus's licence, for the model to record. Repeat it: first TRAIN's, then each --more's, then each --also's.")
  List<String> licences = new ArrayList<>();

  @Spec CommandSpec command = CommandSpec.create();
  @Mixin TrainingOptions training = new TrainingOptions();
  @Mixin InputOptions input = new InputOptions();

  @Override
  public void run(Terminal terminal) {
    Trainer trainer = training.provider().trainer();
    if (listFeatures) {
      trainer.featureNames().forEach(name -> terminal.print(name + "\n"));
      return;
    }
    if (train == null || dev.isEmpty() || output == null) {
      throw new UsageException(
          "train needs TRAIN, --dev DEV and -o MODEL; see 'referent train --help'");
    }
    checkFlags(output);
    Overwrites overwrites = new Overwrites(command);
    ModelFile base = fromModel == null ? null : base(fromModel, overwrites);
    CorpusLoader loader = new CorpusLoader(terminal, input.forClusters(), training.types);
    Corpus learning = loader.load(train, licence(0));
    TrainingJob job =
        new TrainingJob(
            training.languageOf(learning),
            training.schemeOf(learning),
            Printable.lower(recipe),
            learning,
            devCorpus(loader),
            load(loader, more, 1),
            load(loader, also, 1 + more.size()),
            List.copyOf(training.features),
            decoder == Decoder.CLOSEST,
            training.rounds(),
            training.seed,
            new ExactDevScorer(),
            new ProgressLines(terminal));
    overwrites.reads(loader.finish(), input.forClusters()).requireUnread(output);
    ModelFile model = base == null ? trainer.train(job) : trainer.adapt(job, base);
    model.write(OutputFile.real(output));
    Provenance trained = model.provenance();
    if (recipe == Recipe.DEFAULT && !training.provider().takesRadius()) {
      trained =
          CalibrateCommand.calibrate(
              OutputFile.real(output), trained.scheme(), job.dev().documents());
    }
    terminal.printAside("wrote " + Printable.line(output.toString()) + "\n");
    terminal.print(ProvenanceText.settings(trained));
  }

  private Corpus devCorpus(CorpusLoader loader) {
    List<Corpus> parts = new ArrayList<>();
    for (Path path : dev) {
      parts.add(
          loader.load(
              path, CorpusLoader.UNSTATED, parts.isEmpty() ? input.list(training.devDocs) : null));
    }
    return new Corpus(
        parts.stream().map(Corpus::name).collect(Collectors.joining(", ")),
        CorpusLoader.UNSTATED,
        parts.stream().flatMap(part -> part.documents().stream()).toList());
  }

  private List<Corpus> load(CorpusLoader loader, List<Path> paths, int firstLicence) {
    return IntStream.range(0, paths.size())
        .mapToObj(i -> loader.load(paths.get(i), licence(firstLicence + i), null))
        .toList();
  }

  private ModelFile base(String name, Overwrites overwrites) {
    return Workbench.bundledModel(training.engine, name)
        .orElseGet(
            () -> {
              overwrites.reads(Path.of(name));
              return ModelFile.read(Path.of(name));
            });
  }

  private void checkFlags(Path model) {
    if (decoder != null && recipe != Recipe.PAPER) {
      throw new UsageException("--decoder needs --recipe paper");
    }
    if (licences.size() > 1 + more.size() + also.size()) {
      throw new UsageException(
          "--licence is given once for TRAIN and once for each --more and --also, and no more");
    }

    if (OutputFile.isStream(model)) {
      throw new UsageException("-o must name a file, and " + model + " is not one");
    }
    // So that a path that cannot be written is found now, and not after the training.
    new OutputFile(model).close();
  }

  private String licence(int corpus) {
    return corpus < licences.size() ? licences.get(corpus) : CorpusLoader.UNSTATED;
  }
}
