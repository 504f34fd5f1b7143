package dev.referent.benchmark.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import java.time.Duration;
import java.util.List;

/** The systems that are timed: an engine's name or, for English, a size of the neural one. */
final class Systems {
  static final Options ONE_THREAD = Options.defaults().withThreads(1);

  private static final List<String> SIZES = List.of("base", "small");

  private Systems() {}

  static List<String> of(String language) {
    return language.equals("zh")
        ? List.of("pairwise", "clustering", "neural")
        : List.of("pairwise", "small", "base");
  }

  static boolean isNeural(String system) {
    return system.equals("neural") || SIZES.contains(system);
  }

  static Resolver.Builder named(String language, String system) {
    Resolver.Builder builder = Resolver.builder().language(language).maxChars(Integer.MAX_VALUE);
    return SIZES.contains(system) ? builder.size(system) : builder.engine(system);
  }

  /** Runs the work again and again for at least so long, and gives its runs a second. */
  static double rate(Duration least, Runnable work) {
    long start = System.nanoTime();
    int runs = 0;
    do {
      work.run();
      runs++;
    } while (System.nanoTime() - start < least.toNanos());
    return runs * 1e9 / (System.nanoTime() - start);
  }

  static double seconds(Runnable work) {
    return 1 / rate(Duration.ZERO, work);
  }
}
