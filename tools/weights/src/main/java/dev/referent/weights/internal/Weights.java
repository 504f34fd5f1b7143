package dev.referent.weights.internal;

import dev.referent.Resolver;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tools of this module share. */
final class Weights {
  private Weights() {}

  /** With the model that the argument at {@code index} names, if there is one. */
  static Resolver.Builder resolver(String[] arguments, int index) {
    Resolver.Builder builder = Resolver.builder().language("en");
    return arguments.length > index ? builder.model(Path.of(arguments[index])) : builder;
  }

  static void write(String name, String corpus, BinaryWriter weights, Path file) {
    new ModelFile(
            new Provenance(name, "en", "", "default", List.of(), List.of(corpus), Map.of()),
            weights.toBytes())
        .write(file);
  }

  /** The earliest on a tie. */
  static <T> Optional<T> commonest(Stream<T> values) {
    return values
        .collect(Collectors.groupingBy(value -> value, LinkedHashMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }
}
