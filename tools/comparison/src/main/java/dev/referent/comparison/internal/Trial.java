package dev.referent.comparison.internal;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.evaluation.internal.Match;
import dev.referent.evaluation.internal.Metric;
import dev.referent.evaluation.internal.Scorer;
import dev.referent.evaluation.internal.Scores;
import dev.referent.formats.internal.Corpora;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Measures one system in a JVM of its own. Arguments: the corpora, the language and the system. */
public final class Trial {
  private static final Duration WARM_UP = Duration.ofSeconds(45);
  private static final Map<String, String> PARAGRAPH =
      Map.of(
          "en",
          "Ines Varga phoned her brother. He was out, so she left him a note.",
          "zh",
          "林小梅到了。她放下了她的包。");

  private Trial() {}

  public static void main(String[] arguments) throws IOException {
    Path corpora = Path.of(arguments[0]);
    String language = arguments[1];
    boolean english = language.equals("en");
    String scheme = english ? "gum" : "wang-ngai";
    Contender system = Contender.load(arguments[2], language);
    system.clusters(Objects.requireNonNull(PARAGRAPH.get(language)), scheme);
    double firstResult = ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;

    // On other text than is timed, so that no cache of words has seen that.
    List<LabelledDocument> dev =
        Corpora.read(corpora.resolve(english ? "gum/dev" : "chinese/dev.jsonl"));
    long warm = System.nanoTime() + WARM_UP.toNanos();
    for (int i = 0; System.nanoTime() < warm; i++) {
      system.clusters(dev.get(i % dev.size()).document().text(), scheme);
    }

    List<LabelledDocument> test =
        Corpora.read(corpora.resolve(english ? "gum/test" : "chinese/test.jsonl"));
    long start = System.nanoTime();
    List<List<List<Span>>> answers = answers(system, test, scheme);
    double rate =
        test.stream().mapToLong(each -> size(each.document())).sum()
            * 1e9
            / (System.nanoTime() - start);
    double megabytes = peakResidentMegabytes();
    double ontoGum = Double.NaN;
    if (english) {
      List<LabelledDocument> other = Corpora.read(corpora.resolve("ontogum/test"));
      ontoGum = conll(other, answers(system, other, "ontonotes"));
    }
    long disk =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .filter(File::isFile)
            .filter(
                jar -> arguments[2].startsWith("referent") == jar.getName().startsWith("referent"))
            .mapToLong(File::length)
            .sum();
    System.out.println(
        new Figures(
                language,
                arguments[2],
                conll(test, answers),
                ontoGum,
                rate,
                firstResult,
                megabytes,
                disk / 1e6)
            .toLine());
  }

  private static List<List<List<Span>>> answers(
      Contender system, List<LabelledDocument> corpus, String scheme) {
    return corpus.stream().map(each -> system.clusters(each.document().text(), scheme)).toList();
  }

  /** The corpus's own tokens, so that all systems count alike; or else its characters. */
  private static long size(Document document) {
    return document
        .sentences()
        .map(all -> all.stream().mapToInt(List::size).sum())
        .orElse(document.text().length());
  }

  private static double conll(List<LabelledDocument> corpus, List<List<List<Span>>> answers) {
    Scores total = Scores.ZERO;
    for (int i = 0; i < corpus.size(); i++) {
      Set<Span> seen = new HashSet<>();
      List<LabelledEntity> response =
          answers.get(i).stream()
              .map(
                  spans ->
                      new LabelledEntity(
                          null, spans.stream().filter(seen::add).map(LabelledMention::of).toList()))
              .toList();
      total = total.plus(new Scorer(Match.EXACT, false).score(corpus.get(i).entities(), response));
    }
    return total.get(Metric.CONLL).f1();
  }

  private static double peakResidentMegabytes() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .sum()
        * 1024
        / 1e6;
  }
}
