package dev.referent.cli.internal.train;

import dev.referent.core.internal.model.Provenance;
import dev.referent.formats.internal.document.Printable;
import java.util.stream.Collectors;

/** A model's provenance as "name: value" lines. */
final class ProvenanceText {
  private ProvenanceText() {}

  static String all(Provenance model) {
    return line("engine", model.engine())
        + line("language", model.language())
        + line("scheme", model.scheme())
        + line("recipe", model.recipe())
        + model.corpora().stream()
            .map(corpus -> line("corpus", corpus))
            .collect(Collectors.joining())
        + settings(model)
        + (model.features().isEmpty() ? "" : line("features", String.join(", ", model.features())));
  }

  static String settings(Provenance model) {
    return model.settings().entrySet().stream()
        .map(setting -> line(setting.getKey(), setting.getValue()))
        .collect(Collectors.joining());
  }

  private static String line(String name, String value) {
    return Printable.line(name + ": " + value) + "\n";
  }
}
