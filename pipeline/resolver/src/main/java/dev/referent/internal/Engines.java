package dev.referent.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.core.internal.engine.EngineProvider;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The kinds of engine on the class path. */
public final class Engines {
  private static final List<String> LEAST_ACCURATE_FIRST =
      List.of("clustering", "pairwise", "neural");

  private final List<EngineProvider> providers;

  Engines(List<EngineProvider> providers) {
    if (providers.isEmpty()) {
      throw new ReferentException(
          "no engine is on the class path; add dev.referent:referent-pairwise");
    }
    this.providers =
        providers.stream()
            .sorted(
                Comparator.comparingInt(
                        (EngineProvider p) -> -LEAST_ACCURATE_FIRST.indexOf(p.name()))
                    .thenComparing(EngineProvider::name))
            .toList();
  }

  public static Engines installed() {
    // Not the thread's context loader, which in a pool or a container may not see our jars.
    return new Engines(
        ServiceLoader.load(EngineProvider.class, Engines.class.getClassLoader()).stream()
            .map(ServiceLoader.Provider::get)
            .toList());
  }

  /** The most accurate first. */
  public List<EngineProvider> all() {
    return providers;
  }

  /** Throws {@link IllegalArgumentException}, naming the valid values, for an unknown name. */
  public EngineProvider named(String name) {
    return find(name).orElseThrow(() -> Settings.unknown(Setting.ENGINE, name, names()));
  }

  Optional<EngineProvider> find(String name) {
    return providers.stream().filter(provider -> provider.name().equals(name)).findFirst();
  }

  List<String> names() {
    return providers.stream().map(EngineProvider::name).toList();
  }
}
