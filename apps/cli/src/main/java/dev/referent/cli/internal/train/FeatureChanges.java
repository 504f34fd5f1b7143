package dev.referent.cli.internal.train;

import dev.referent.core.internal.engine.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads --features, whose value may start with "-" and so look like another option. */
final class FeatureChanges implements CommandLine.IParameterConsumer {
  @Override
  @SuppressWarnings("JdkObsolete") // The Stack is picocli's.
  public void consumeParameters(
      Stack<String> args, CommandLine.Model.ArgSpec option, CommandSpec command) {
    if (args.isEmpty()) {
      throw new ParameterException(
          command.commandLine(), "--features needs a list such as +NAME,-NAME");
    }
    List<String> changes = option.getValue();
    Arrays.stream(args.pop().split(",", -1)).map(String::strip).forEach(changes::add);
  }

  static void requireKnown(List<String> changes, List<String> names) {
    for (String change : changes) {
      if (!change.startsWith("+") && !change.startsWith("-")) {
        throw new UsageException("each of --features must be +NAME or -NAME, not '" + change + "'");
      }
      if (!names.contains(change.substring(1))) {
        throw new UsageException(
            "unknown feature '"
                + change.substring(1)
                + "'; 'referent train --list-features' names them");
      }
    }
  }
}
