package dev.referent.cli.internal;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GivenMention;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.Explanation;
import dev.referent.core.internal.engine.ResolveOptions;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedEntity;
import dev.referent.core.internal.result.ResolvedMention;
import dev.referent.english.internal.text.Segmenter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Links capitalised words that are spelled alike, so that the command's output is predictable. */
public final class SameWordEngine implements EngineProvider {
  static final String NAME = "same-word";
  private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{L}*");

  static Path save(Path path, String recipe) {
    new ModelFile(
            new Provenance(NAME, "en", "gum", recipe, List.of(), List.of(), Map.of()), new byte[0])
        .write(path);
    return path;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> bundledSchemes(String language) {
    return List.of();
  }

  @Override
  public ModelFile bundledModel(String language, String scheme) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Engine load(ModelFile model) {
    return new Loaded(model.provenance());
  }

  @Override
  public Trainer trainer() {
    return new RecordingTrainer();
  }

  /** Its warnings tell a test what it was shown. */
  private record Loaded(Provenance provenance) implements Engine {
    @Override
    public Resolution resolve(Document document, ResolveOptions options) {
      if (document.text().contains("explode")) {
        throw new IllegalStateException("exploded");
      }
      List<Entity> entities = new ArrayList<>();
      mentionsByWord(document)
          .forEach(
              (word, mentions) -> {
                if (options.singletons() || mentions.size() > 1) {
                  entities.add(
                      new ResolvedEntity(
                          entities.size(),
                          Optional.empty(),
                          word,
                          List.of(),
                          EntityType.PERSON,
                          Optional.empty(),
                          Gender.UNKNOWN,
                          GrammaticalNumber.SINGULAR,
                          mentions));
                }
              });
      List<String> shown = new ArrayList<>();
      document.turns().forEach(turn -> shown.add("saw the speaker " + turn.speaker()));
      document.sentences().ifPresent(unused -> shown.add("saw tokens"));
      document.mentions().orElse(List.of()).stream()
          .filter(m -> m.head() != null)
          .forEach(m -> shown.add("saw a head"));
      return new ResolvedDocument(Segmenter.segment(document), "en", entities, shown);
    }

    @Override
    public List<Explanation> explain(Document document, ResolveOptions options) {
      List<Explanation.Contribution> parts =
          List.of(
              new Explanation.Contribution("spelling", "same", 2),
              new Explanation.Contribution("distance", "1", -0.5));
      return mentionsByWord(document).values().stream()
          .flatMap(List::stream)
          .sorted(Comparator.comparing(Mention::span))
          .map(
              m ->
                  new Explanation(
                      m.span(),
                      m.antecedent().orElse(null),
                      0,
                      m.antecedent().stream()
                          .map(span -> new Explanation.Rival(span, 1.5, 0.75, parts))
                          .toList()))
          .toList();
    }

    private static Map<String, List<Mention>> mentionsByWord(Document document) {
      List<Span> spans =
          document
              .mentions()
              .map(given -> given.stream().map(GivenMention::span).toList())
              .orElse(
                  CAPITALISED
                      .matcher(document.text())
                      .results()
                      .map(m -> new Span(m.start(), m.end()))
                      .toList());
      Map<String, List<Mention>> byWord = new LinkedHashMap<>();
      for (Span span : spans) {
        String word = document.text().substring(span.start(), span.end());
        List<Mention> earlier = byWord.computeIfAbsent(word, unused -> new ArrayList<>());
        Optional<Span> antecedent = earlier.stream().findFirst().map(Mention::span);
        earlier.add(
            new ResolvedMention(
                word,
                span,
                span,
                MentionKind.NAME,
                antecedent,
                antecedent.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(0.75)));
      }
      return byWord;
    }
  }
}
