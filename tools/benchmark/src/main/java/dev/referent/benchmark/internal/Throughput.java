package dev.referent.benchmark.internal;

import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.formats.internal.Corpora;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.neural.internal.NeuralModel;
import dev.referent.neural.internal.NeuralProvider;
import dev.referent.neural.internal.encoder.Window;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Times each system on a corpus's raw text, on one thread. Resolving, rewriting and the encoder
 * alone take turns on each document, so that a busy host slows all three alike.
 */
public final class Throughput {
  private static final Duration WARM_UP = Duration.ofSeconds(25);
  private static final Duration TIMED = Duration.ofSeconds(10);

  private final Resolver resolver;
  private final @Nullable NeuralModel model;
  private double resolving;
  private double rewriting;
  private double encoding;
  private int passes;

  private Throughput(Resolver resolver, @Nullable NeuralModel model) {
    this.resolver = resolver;
    this.model = model;
  }

  public static void main(String[] arguments) {
    List<String> texts =
        Corpora.read(Path.of(arguments[0])).stream()
            .map(labelled -> labelled.document().text())
            .toList();
    String language = LanguageGuess.of(texts.get(0)).readAs();
    boolean chinese = language.equals("zh");
    long size =
        texts.stream().mapToLong(text -> chinese ? text.length() : Texts.tokens(text)).sum();
    for (String system : Systems.of(language)) {
      try (Resolver resolver = Systems.named(language, system).build()) {
        Iterator<String> endless =
            Stream.iterate(0, i -> (i + 1) % texts.size()).map(texts::get).iterator();
        Systems.rate(
            WARM_UP, () -> resolver.rewrite(resolver.resolve(endless.next(), Systems.ONE_THREAD)));
        Throughput timed =
            new Throughput(
                resolver,
                Systems.isNeural(system)
                    ? NeuralModel.read(new NeuralProvider().bundledModel(language, "", system))
                    : null);
        Systems.rate(TIMED, () -> timed.pass(texts));
        System.out.println(system + ": " + timed.report(size, chinese ? "characters" : "tokens"));
      }
    }
  }

  private void pass(List<String> texts) {
    for (String text : texts) {
      long start = System.nanoTime();
      Resolution resolution = resolver.resolve(text, Systems.ONE_THREAD);
      resolving += (System.nanoTime() - start) / 1e9;
      rewriting += Systems.seconds(() -> resolver.rewrite(resolution));
      encoding += model == null ? 0 : secondsToEncode(model, text);
    }
    passes++;
  }

  private static double secondsToEncode(NeuralModel model, String text) {
    Reading reading = Reading.of(model.language(), model.language().analyze(Document.of(text)));
    List<Window> windows = Window.over(reading, model.vocabulary()).toList();
    return Systems.seconds(() -> windows.forEach(model.encoder()::read));
  }

  private String report(long size, String unit) {
    return String.format(
            Locale.ROOT,
            "%,.0f %s/s; with rewriting %.1f%% of that",
            size * passes / resolving,
            unit,
            100 * resolving / (resolving + rewriting))
        + (model == null
            ? ""
            : String.format(
                Locale.ROOT,
                "; %.0f%% of its encoder's own %,.0f",
                100 * encoding / resolving,
                size * passes / encoding));
  }
}
