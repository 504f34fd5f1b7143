package dev.referent.cli.internal.options;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.cli.internal.shell.Usage;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.Setup;
import dev.referent.tasks.internal.TaskOption;
import dev.referent.tasks.internal.ValueType;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The flags of a command that resolves: some groups of the {@link OptionTable}, and --threads. */
public final class ModelOptions {
  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many cores to use, on several documents or one long one. Default: all.")
  int threads = Runtime.getRuntime().availableProcessors();

  private final Map<String, OptionSpec> flags = new LinkedHashMap<>();

  /** Has the group {@code MODEL}, and these. */
  public ModelOptions(TaskOption.Group... more) {
    for (TaskOption<?> option : OptionTable.ALL) {
      if (option.group() == TaskOption.Group.MODEL || List.of(more).contains(option.group())) {
        flags.put(option.name(), flag(option));
      }
    }
  }

  public void addTo(CommandSpec command) {
    flags.values().forEach(command::addOption);
  }

  /** The file that a flag names, which {@link #open} then leaves to the caller. */
  public Optional<Path> take(String name) {
    return Optional.ofNullable(flags.remove(name)).map(OptionSpec::getValue);
  }

  public int threads() {
    Usage.requireAtLeast(1, threads, "--threads");
    return threads;
  }

  public Setup open(int maxChars, Terminal terminal) {
    Map<String, String> values =
        new LinkedHashMap<>(Map.of("max_chars", Integer.toString(maxChars)));
    flags.forEach(
        (name, flag) -> {
          Object value = flag.getValue();
          if (value != null) {
            values.put(
                name,
                value instanceof List ? String.join(",", flag.stringValues()) : value.toString());
          }
        });
    int cores = threads();
    Setup setup = Usage.check(() -> Setup.open(values));
    terminal.warnOnlyOnceOf(setup.resolver().check(setup.task().options()));
    return new Setup(setup.resolver(), setup.task().onThreads(cores));
  }

  private static OptionSpec flag(TaskOption<?> option) {
    ValueType<?> type = option.type();
    OptionSpec.Builder flag =
        OptionSpec.builder(option.flag()).description(option.description().replace("%", "%%"));
    // The table parses the text again, but a fault found here is reported with the flag's name.
    ITypeConverter<String> checked =
        text -> {
          Converters.parse(type, text);
          return text;
        };
    return (switch (type.kind()) {
          case SWITCH -> flag.type(Boolean.class);
          case FILE -> flag.paramLabel(type.label()).type(Path.class);
          case SINGLE -> flag.paramLabel(type.label()).type(String.class).converters(checked);
          case LIST ->
              flag.paramLabel(type.label())
                  .type(List.class)
                  .auxiliaryTypes(String.class)
                  .splitRegex(",")
                  .converters(checked);
        })
        .build();
  }
}
