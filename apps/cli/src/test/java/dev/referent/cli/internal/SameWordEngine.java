package dev.referent.cli.internal;

import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Engine;
import dev.referent.core.internal.engine.EngineProvider;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.engine.Reasons;
import dev.referent.core.internal.engine.Trainer;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Provenance;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Settlement;
import dev.referent.languages.internal.Languages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Links capitalised words that are spelled alike, so that the command's output is predictable. */
public final class SameWordEngine implements EngineProvider {
  static final String NAME = "same-word";
  private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{L}*");

  static volatile Document lastShown = Document.of("");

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

  private record Loaded(Provenance provenance) implements Engine {
    @Override
    public Language language() {
      return Languages.bundled("en");
    }

    @Override
    public Links link(Analysis analysis, LinkOptions options) {
      Document document = analysis.document();
      if (document.text().contains("explode")) {
        throw new IllegalStateException("exploded");
      }
      lastShown = document;
      List<Explanation.Contribution> parts =
          List.of(
              new Reasons.Share("spelling", "same", 2), new Reasons.Share("distance", "1", -0.5));
      Map<String, Integer> firsts = new HashMap<>();
      List<LinkedMention> linked = new ArrayList<>();
      List<Explanation> explanations = new ArrayList<>();
      for (Span span : spans(document)) {
        int first =
            firsts.computeIfAbsent(
                document.text().substring(span.start(), span.end()), unseen -> linked.size());
        boolean isNew = first == linked.size();
        Phrase phrase =
            language().describe(analysis, new GivenMention(span, null, MentionKind.NAME));
        linked.add(new LinkedMention(span, phrase, isNew ? -1 : first, 0.75, true, "person"));
        explanations.add(
            new Reasons(
                span,
                0,
                isNew
                    ? List.of()
                    : List.of(new Reasons.Scored(linked.get(first).span(), 1.5, 0.75, parts))));
      }
      return Settlement.ofOwnDecoding(
          language(),
          analysis,
          new Links(linked, options.explain() ? explanations : List.of()),
          options);
    }

    private static List<Span> spans(Document document) {
      return document
          .mentions()
          .map(given -> given.stream().map(GivenMention::span).toList())
          .orElse(
              CAPITALISED
                  .matcher(document.text())
                  .results()
                  .map(m -> new Span(m.start(), m.end()))
                  .toList());
    }
  }
}
