package dev.referent.cli.internal.resolve;

import dev.referent.cli.internal.shell.Words;
import dev.referent.core.EntityType;
import dev.referent.tasks.internal.EntityFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which entities to keep. */
final class EntityOptions {
  @Option(names = "--singletons", description = "Keep entities of one mention.")
  boolean singletons;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      split = ",",
      description =
          "Keep only these types: person, organization, place, time, object, event, abstract, unknown.")
  List<EntityType> types = new ArrayList<>();

  @Option(
      names = "--min-mentions",
      paramLabel = "N",
      description = "Keep only entities with this many mentions. 1 implies --singletons.")
  @Nullable Integer leastMentions;

  boolean keepsSingletons() {
    return singletons || Objects.equals(leastMentions, 1);
  }

  EntityFilter filter() {
    int least = Objects.requireNonNullElse(leastMentions, 1);
    Words.requireAtLeast(1, least, "--min-mentions");
    return new EntityFilter(List.copyOf(types), least);
  }
}
