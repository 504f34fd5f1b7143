package dev.referent.benchmark.internal;

import dev.referent.Resolver;
import dev.referent.formats.internal.Corpora;
import dev.referent.internal.LanguageGuess;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Times the bundled models on one thread, from raw text. scripts/benchmark runs it. */
public final class Benchmark {
  // On one core the JIT compiler competes with the work, and needs some twenty seconds.
  private static final int WARM_UP_PASSES = 12;
  private static final int TIMED_PASSES = 9;
  private static final int[] LENGTHS = {50_000, 500_000};

  private Benchmark() {}

  public static void main(String[] arguments) {
    List<String> texts =
        Corpora.read(Path.of(arguments[0])).stream()
            .map(labelled -> labelled.document().text())
            .toList();
    if (LanguageGuess.of(texts.get(0)) == LanguageGuess.CHINESE) {
      for (String engine : List.of("pairwise", "clustering")) {
        try (Resolver resolver = Resolver.builder().language("zh").engine(engine).build()) {
          report(engine, "characters", () -> charactersPerSecond(resolver, texts));
        }
      }
      return;
    }
    for (String scheme : List.of("gum", "ontonotes", "litbank")) {
      try (Resolver resolver = Resolver.builder().language("en").scheme(scheme).build()) {
        report(scheme, "tokens", () -> tokensPerSecond(resolver, texts));
      }
    }
    try (Resolver resolver = Resolver.builder().language("en").build()) {
      shapes(String.join("\n\n", texts))
          .forEach(
              (shape, piece) -> {
                for (int length : LENGTHS) {
                  System.out.printf(
                      Locale.ROOT,
                      "%-16s %,8.0f tokens/s on one document of %,d characters%n",
                      shape,
                      tokensPerSecond(resolver, List.of(repeated(piece, length))),
                      length);
                }
              });
    }
  }

  private static void report(String name, String unit, Supplier<Double> pass) {
    double[] rates =
        IntStream.range(0, WARM_UP_PASSES + TIMED_PASSES)
            .mapToDouble(unused -> pass.get())
            .toArray();
    double[] warm = Arrays.stream(rates).skip(WARM_UP_PASSES).sorted().toArray();
    System.out.printf(
        Locale.ROOT,
        "%-16s %,8.0f %s/s (median; from %,.0f to %,.0f)%n",
        name,
        warm[warm.length / 2],
        unit,
        warm[0],
        warm[warm.length - 1]);
  }

  private static double charactersPerSecond(Resolver resolver, List<String> texts) {
    long start = System.nanoTime();
    long characters =
        texts.stream().mapToLong(text -> resolver.resolve(text).document().text().length()).sum();
    return characters * 1e9 / (System.nanoTime() - start);
  }

  /** Kinds of long document, each as a source of its successive pieces. */
  private static Map<String, IntFunction<String>> shapes(String prose) {
    Map<String, IntFunction<String>> shapes = new LinkedHashMap<>();
    shapes.put("prose", i -> prose);
    shapes.put("no punctuation", i -> prose.replaceAll("[^\\p{L}]+", " "));
    shapes.put("one name", i -> "Ines sang. She left. ");
    shapes.put("all names", i -> "Mr. X" + Integer.toString(i, Character.MAX_RADIX) + " sang. ");
    return shapes;
  }

  private static String repeated(IntFunction<String> piece, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; text.length() < length; i++) {
      text.append(piece.apply(i));
    }
    return text.substring(0, length);
  }

  private static double tokensPerSecond(Resolver resolver, List<String> texts) {
    long start = System.nanoTime();
    long tokens = 0;
    for (String text : texts) {
      tokens +=
          resolver.resolve(text).document().sentences().orElseThrow().stream()
              .mapToInt(List::size)
              .sum();
    }
    return tokens * 1e9 / (System.nanoTime() - start);
  }
}
