package dev.referent.benchmark.internal;

import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.formats.internal.Corpora;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.neural.internal.NeuralModel;
import dev.referent.neural.internal.NeuralProvider;
import dev.referent.neural.internal.encoder.Window;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Times each engine on a corpus's raw text, on one thread and on two. scripts/benchmark runs it.
 */
public final class Throughput {
  private static final Duration WARM_UP = Duration.ofSeconds(20);
  private static final Duration TIMED = Duration.ofSeconds(10);

  private Throughput() {}

  public static void main(String[] arguments) {
    List<String> texts =
        Corpora.read(Path.of(arguments[0])).stream()
            .map(labelled -> labelled.document().text())
            .toList();
    String language = LanguageGuess.of(texts.get(0)).readAs();
    String unit = language.equals("zh") ? "characters" : "tokens";
    long size =
        texts.stream()
            .mapToLong(text -> language.equals("zh") ? text.length() : Texts.tokens(text))
            .sum();
    for (String engine :
        language.equals("zh")
            ? List.of("pairwise", "clustering", "neural")
            : List.of("pairwise", "neural")) {
      try (Resolver resolver = Resolver.builder().language(language).engine(engine).build()) {
        passesPerSecond(WARM_UP, () -> texts.forEach(resolver::resolve));
        double one = passesPerSecond(TIMED, () -> texts.forEach(resolver::resolve));
        double two = passesPerSecond(TIMED, () -> onTwoThreads(texts, resolver::resolve));
        System.out.printf(
            Locale.ROOT,
            "%-10s %,7.0f %s/s; two threads %.2f times that%n",
            engine,
            size * one,
            unit,
            two / one);
        if (engine.equals("neural")) {
          double ceiling = encoderPassesPerSecond(texts, language);
          System.out.printf(
              Locale.ROOT,
              "its encoder alone %,.0f %s/s, of which it reaches %.0f%%%n",
              size * ceiling,
              unit,
              100 * one / ceiling);
        }
      }
    }
  }

  private static double encoderPassesPerSecond(List<String> texts, String language) {
    NeuralModel model = NeuralModel.read(new NeuralProvider().bundledModel(language, ""));
    List<Window> windows = new ArrayList<>();
    for (String text : texts) {
      Reading reading = Reading.of(model.language(), model.language().analyze(Document.of(text)));
      Window.over(reading, model.vocabulary()).forEach(windows::add);
    }
    return passesPerSecond(TIMED, () -> windows.forEach(model.encoder()::read));
  }

  private static void onTwoThreads(List<String> texts, Consumer<String> work) {
    Queue<String> left = new ConcurrentLinkedQueue<>(texts);
    Runnable worker = () -> Stream.generate(left::poll).takeWhile(Objects::nonNull).forEach(work);
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(worker, task -> new Thread(task).start());
    worker.run();
    other.join();
  }

  private static double passesPerSecond(Duration least, Runnable pass) {
    long start = System.nanoTime();
    int passes = 0;
    do {
      pass.run();
      passes++;
    } while (System.nanoTime() - start < least.toNanos());
    return passes * 1e9 / (System.nanoTime() - start);
  }
}
