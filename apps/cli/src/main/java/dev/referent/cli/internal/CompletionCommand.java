package dev.referent.cli.internal;

import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The script that lets a shell complete commands and flags. */
@Command(
    name = "completion",
    description = "Print the completion script for bash or zsh.",
    footer = {"%nExample:", "  referent completion > ~/.referent.bash && source ~/.referent.bash"})
final class CompletionCommand implements Subcommand {
  private final Supplier<CommandLine> everyCommand;

  CompletionCommand(Supplier<CommandLine> everyCommand) {
    this.everyCommand = everyCommand;
  }

  @Override
  public void run(Terminal terminal) {
    terminal.print(AutoComplete.bash("referent", everyCommand.get()));
  }
}
