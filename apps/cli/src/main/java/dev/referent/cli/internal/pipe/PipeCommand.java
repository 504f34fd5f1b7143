package dev.referent.cli.internal.pipe;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.formats.internal.FileProblems;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.TaskOption;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The child process of the Python package. */
@Command(
    name = "pipe",
    hidden = true,
    description =
        "Answer the Python package's requests, until standard input ends. The protocol may change in any release.",
    footer = {"%nExample:", "  referent pipe --options"})
public final class PipeCommand implements Subcommand {
  @Option(names = "--options", description = "Only print the table of options, as JSON.")
  boolean options;

  @Override
  public void run(Terminal terminal) {
    if (options) {
      List<Map<String, Object>> table = OptionTable.ALL.stream().map(PipeCommand::row).toList();
      terminal.print(new JsonMapper().valueToTree(table) + "\n");
      return;
    }
    InputStream in = new BufferedInputStream(terminal.in());
    try (Dispatcher dispatcher = new Dispatcher(terminal)) {
      // This thread only reads, so it sees the input end however busy the workers are.
      for (Request request = Request.read(in); request != null; request = Request.read(in)) {
        dispatcher.accept(request);
      }
    } catch (IOException e) {
      throw FileProblems.of("standard input", e);
    }
  }

  private static Map<String, Object> row(TaskOption<?> option) {
    return Map.of(
        "name", option.name(),
        "group", option.group(),
        "kind", option.type().kind(),
        "per_request", option.isPerRequest(),
        "schema", option.schema());
  }
}
