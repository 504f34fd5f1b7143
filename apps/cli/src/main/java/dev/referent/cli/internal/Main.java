package dev.referent.cli.internal;

import dev.referent.cli.internal.options.Converters;
import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.ModelOptions;
import dev.referent.cli.internal.pipe.PipeCommand;
import dev.referent.cli.internal.resolve.ConvertCommand;
import dev.referent.cli.internal.resolve.ExplainCommand;
import dev.referent.cli.internal.resolve.LinkCommand;
import dev.referent.cli.internal.resolve.ResolveCommand;
import dev.referent.cli.internal.resolve.RewriteCommand;
import dev.referent.cli.internal.score.CompareCommand;
import dev.referent.cli.internal.score.EvaluateCommand;
import dev.referent.cli.internal.score.ScoreCommand;
import dev.referent.cli.internal.serve.ServeCommand;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.train.AblateCommand;
import dev.referent.cli.internal.train.CalibrateCommand;
import dev.referent.cli.internal.train.InfoCommand;
import dev.referent.cli.internal.train.PrepareCommand;
import dev.referent.cli.internal.train.TrainCommand;
import dev.referent.core.internal.engine.UsageException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The referent command. */
@Command(
    name = "referent",
    description = "Finds the expressions in a text that refer to the same thing.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"%nExample:", "  referent resolve story.txt", "%nEach command has its own --help."})
public final class Main {
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;
  private static final int HELP_WIDTH = 100;

  private final Terminal terminal;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of each error.")
  boolean debug;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    // The parser would otherwise look for classes that no option needs, at every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    // The launcher sets this, since Java cannot tell whether standard error is a terminal.
    boolean interactive = Boolean.getBoolean("referent.interactive");
    // Not System.out, which would hide a full disk or a closed pipe.
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, interactive);
    System.exit(run(terminal, args));
  }

  /** Returns the exit status. */
  public static int run(Terminal terminal, String... args) {
    try {
      return new Main(terminal).dispatch(args);
    } catch (ParameterException e) {
      terminal.say(
          e.getMessage()
              + suggestion(e)
              + "; see '"
              + e.getCommandLine().getCommandSpec().qualifiedName()
              + " --help'");
      return WRONG_USAGE;
    } catch (UsageException e) {
      terminal.fail(e);
      return WRONG_USAGE;
    } catch (Terminal.ReaderLeftException e) {
      return FAILED;
    } catch (RuntimeException | VirtualMachineError e) {
      terminal.fail(e);
      return FAILED;
    }
  }

  private int dispatch(String[] args) {
    ParseResult parsed = parser(args).parseArgs(args);
    terminal.showStackTraces(debug);
    CommandLine chosen =
        (parsed.hasSubcommand() ? parsed.subcommand() : parsed).commandSpec().commandLine();
    if (version) {
      terminal.print(
          "referent "
              + Objects.requireNonNullElse(
                  Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
              + "\n");
    } else if (help) {
      terminal.print(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
    } else if (chosen.getCommand() instanceof Subcommand command) {
      command.run(terminal);
      mixins(chosen.getCommandSpec(), InputOptions.class)
          .forEach(input -> input.reportUnseen(terminal));
    } else {
      terminal.printAside(chosen.getUsageMessage(CommandLine.Help.Ansi.OFF));
      return WRONG_USAGE;
    }
    return terminal.hasFailed() ? FAILED : 0;
  }

  private CommandLine parser(String[] args) {
    List<Subcommand> all =
        List.of(
            new ResolveCommand(),
            new RewriteCommand(),
            new ExplainCommand(),
            new LinkCommand(),
            new ScoreCommand(),
            new CompareCommand(),
            new EvaluateCommand(),
            new TrainCommand(),
            new AblateCommand(),
            new ConvertCommand(),
            new ServeCommand(),
            new PipeCommand(),
            new InfoCommand(),
            new CompletionCommand(() -> parser(new String[0])),
            new PrepareCommand(),
            new CalibrateCommand());
    // Reading every command's options by reflection would slow each start.
    List<Subcommand> named =
        all.stream()
            .filter(
                c ->
                    args.length > 0
                        && c.getClass().getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    CommandLine parser = new CommandLine(this);

    for (Subcommand each : named.isEmpty() ? all : named) {
      CommandLine command = new CommandLine(each);
      CommandSpec spec = command.getCommandSpec();
      spec.usageMessage().abbreviateSynopsis(true).sortOptions(false);
      mixins(spec, ModelOptions.class).forEach(model -> model.addTo(spec));
      parser.addSubcommand(command);
    }
    Converters.register(parser);
    return parser.setExpandAtFiles(false).setUsageHelpWidth(HELP_WIDTH);
  }

  private static <T> Stream<T> mixins(CommandSpec command, Class<T> type) {
    return command.mixins().values().stream()
        .map(CommandSpec::userObject)
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static String suggestion(ParameterException e) {
    return e instanceof UnmatchedArgumentException unmatched
            && !unmatched.getSuggestions().isEmpty()
        ? " (did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?)"
        : "";
  }
}
