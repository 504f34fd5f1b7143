package dev.referent.benchmark.internal;

import dev.referent.Resolver;
import dev.referent.languages.internal.LanguageGuess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Times a document against one a tenth as long. Arguments: a corpus, a system, the greater number
 * of tokens, and any shapes.
 */
public final class LongDocuments {
  private static final int WARM_UP_CHARACTERS = 10_000;
  private static final Duration WARM_UP = Duration.ofSeconds(10);

  private LongDocuments() {}

  public static void main(String[] arguments) {
    String engine = arguments[1];
    int tokens = Integer.parseInt(arguments[2]);
    String prose = Texts.of(Path.of(arguments[0])) + "\n\n";
    boolean chinese = LanguageGuess.of(prose).readAs().equals("zh");
    Map<String, IntFunction<String>> shapes = chinese ? chineseShapes(prose) : englishShapes(prose);
    if (arguments.length > 3) {
      shapes.keySet().retainAll(Stream.of(arguments).skip(3).toList());
    }
    try (Resolver resolver = Systems.named(chinese ? "zh" : "en", engine).build()) {
      shapes.forEach(
          (shape, part) -> {
            String text = chinese ? characters(part, tokens) : Texts.repeated(part, tokens);
            String opening = text.substring(0, Math.min(text.length(), WARM_UP_CHARACTERS));
            Systems.rate(WARM_UP, () -> resolver.resolve(opening));
            double shorter = seconds(resolver, text.substring(0, text.length() / 10));
            double longer = seconds(resolver, text);
            System.out.printf(
                Locale.ROOT,
                "%-10s %-14s %6.1f s, and %6.1f s for ten times as much: %.1f times%n",
                engine,
                shape,
                shorter,
                longer,
                longer / shorter);
          });
    }
  }

  private static Map<String, IntFunction<String>> englishShapes(String prose) {
    Map<String, IntFunction<String>> shapes = new LinkedHashMap<>();
    shapes.put("prose", i -> prose);
    shapes.put("no-punctuation", i -> prose.replaceAll("[^\\p{L}]+", " "));
    shapes.put("one-name", i -> "Ines sang. She left. ");
    shapes.put("pronouns", i -> "He she it they him her them I you. ");
    shapes.put(
        "all-names",
        i -> "Mr. X" + Integer.toString(i + 1_000_000, Character.MAX_RADIX) + " sang. ");
    return shapes;
  }

  private static Map<String, IntFunction<String>> chineseShapes(String prose) {
    Map<String, IntFunction<String>> shapes = new LinkedHashMap<>();
    shapes.put("prose", i -> prose);
    shapes.put("no-punctuation", i -> prose.replaceAll("[^\\p{L}]+", ""));
    shapes.put("one-name", i -> "林小梅到了。她走了。");
    shapes.put("pronouns", i -> "他她它我你他们。");
    shapes.put("all-names", i -> "王" + (char) ('一' + i % 500) + (char) ('三' + i / 500) + "先生到了。");
    return shapes;
  }

  private static String characters(IntFunction<String> part, int length) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; text.length() < length; i++) {
      text.append(part.apply(i));
    }
    return text.substring(0, length);
  }

  private static double seconds(Resolver resolver, String text) {
    System.gc();
    return Systems.seconds(() -> resolver.resolve(text));
  }
}
