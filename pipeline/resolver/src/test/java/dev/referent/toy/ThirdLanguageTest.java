package dev.referent.toy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Corpus;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.engine.TrainingJob;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.internal.Engines;
import dev.referent.languages.internal.LanguageGuess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A language that no other module knows of needs only its provider on the class path. */
class ThirdLanguageTest {
  private static final String TEXT = "Vera vidu Hugom. ilo helpu ilam.";

  @Test
  void isToldFromTheOthers() {
    assertThat(LanguageGuess.of(TEXT).readAs()).isEqualTo("qaa");
    assertThat(LanguageGuess.of("Vera saw Hugo, and he helped her.").readAs()).isEqualTo("en");
  }

  @Test
  void trainsResolvesAndRewrites(@TempDir Path folder) {
    ModelFile model = Engines.installed().named("pairwise").trainer().train(job());
    assertThat(model.provenance().features())
        .contains("same-vowel")
        .doesNotContain("synonyms", "characters");
    model.write(folder.resolve("toy"));

    try (Resolver resolver = Resolver.builder().model(folder.resolve("toy")).build()) {
      Resolution result = resolver.resolve(TEXT);
      assertThat(result.language()).isEqualTo("qaa");
      assertThat(result.warnings()).isEmpty();
      assertThat(result.entities())
          .extracting(entity -> entity.mentions().stream().map(Mention::text).toList())
          .containsExactly(List.of("Vera", "ilam"), List.of("Hugom", "ilo"));
      assertThat(result.entities()).extracting(Entity::type).containsOnly(EntityType.PERSON);
      assertThat(resolver.rewrite(result).text()).isEqualTo("Vera vidu Hugom. Hugo helpu Veram.");
    }
  }

  private static TrainingJob job() {
    return new TrainingJob(
        "qaa",
        "folk",
        "default",
        corpus(60, 1),
        corpus(20, 2),
        List.of(),
        List.of(),
        List.of(),
        false,
        OptionalInt.of(12),
        1,
        (measure, gold, predictions) ->
            predictions.stream()
                .flatMap(List::stream)
                .filter(cluster -> cluster.size() == 2)
                .count(),
        Progress.SILENT);
  }

  /** In each document a woman and a man are named, and then referred to in either order. */
  private static Corpus corpus(int size, long seed) {
    Random random = new Random(seed);
    List<LabelledDocument> documents = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      List<String> vowels = new ArrayList<>(List.of("a", "o"));
      Collections.shuffle(vowels, random);
      int subject = random.nextInt(2);
      String verb = Toy.VERBS.get(random.nextInt(Toy.VERBS.size()));
      Document document =
          Document.ofTokens(
              List.of(
                  List.of(
                      stem(random) + vowels.get(0), verb, stem(random) + vowels.get(1) + "m", "."),
                  List.of(
                      "il" + vowels.get(subject),
                      verb,
                      "il" + vowels.get(1 - subject) + "m",
                      ".")));
      List<List<Span>> words = document.sentences().orElseThrow();
      documents.add(
          new LabelledDocument(
              "d" + i,
              document,
              List.of(
                  entity(words.get(0).get(0), words.get(1).get(2 * subject)),
                  entity(words.get(0).get(2), words.get(1).get(2 - 2 * subject))),
              List.of()));
    }
    return new Corpus("toy", "none", documents);
  }

  private static String stem(Random random) {
    return (char) ('A' + random.nextInt(26)) + "el";
  }

  private static LabelledEntity entity(Span name, Span pronoun) {
    return new LabelledEntity(null, List.of(LabelledMention.of(name), LabelledMention.of(pronoun)));
  }
}
