package dev.referent.benchmark.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Resolution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times a text's first 100,000 words on one thread and on two. Arguments: the text and systems. */
public final class OneDocument {
  private static final int WORDS = 100_000;
  private static final int WARM_UP_CHARACTERS = 40_000;
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration TIMED = Duration.ofSeconds(10);

  private OneDocument() {}

  public static void main(String[] arguments) throws IOException {
    String whole = Files.readString(Path.of(arguments[0]));
    int end =
        Pattern.compile("\\S+")
            .matcher(whole)
            .results()
            .skip(WORDS - 1)
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("the text has too few words"))
            .end();
    String text = whole.substring(0, end);
    for (String system : Stream.of(arguments).skip(1).toList()) {
      try (Resolver resolver = Systems.named("en", system).build()) {
        Systems.rate(WARM_UP, () -> resolver.resolve(text.substring(0, WARM_UP_CHARACTERS)));
        Set<Resolution> results = new HashSet<>();
        IntToDoubleFunction secondsOn =
            threads -> {
              Options options = Options.defaults().withThreads(threads);
              return 1 / Systems.rate(TIMED, () -> results.add(resolver.resolve(text, options)));
            };
        double one = secondsOn.applyAsDouble(1);
        double two = secondsOn.applyAsDouble(2);
        System.out.printf(
            Locale.ROOT,
            "%s: %.1f s on one thread and %.1f s on two, %.2f times as fast; %s%n",
            system,
            one,
            two,
            one / two,
            results.size() == 1 ? "the same result" : "THE RESULTS DIFFER");
      }
    }
  }
}
