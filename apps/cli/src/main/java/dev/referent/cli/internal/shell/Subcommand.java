package dev.referent.cli.internal.shell;

/** A command whose options are filled in. It fails by throwing, or through the terminal. */
public interface Subcommand {
  void run(Terminal terminal);
}
