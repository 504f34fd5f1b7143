package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.DroppedSubject;
import dev.referent.core.Entity;
import dev.referent.core.Explanation;
import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link Resolution}.
 *
 * @param basis null for entities that no pipeline found; it has no part in equality
 */
public record ResolvedDocument(
    Document document,
    String language,
    List<Entity> entities,
    List<Quote> quotations,
    List<DroppedSubject> dropped,
    List<String> warnings,
    List<Explanation> explanations,
    @Nullable Basis basis)
    implements Resolution {

  /**
   * What the steps after resolving need, so that none of them reads the text again.
   *
   * @param confidence the model's weight for each sign that a pronoun means a name, if it has any
   * @param lone the pronouns that nothing is linked to, and the like mentions that a pronoun might
   *     mean, each as an entity without a valid id
   */
  public record Basis(
      Language language,
      Structure structure,
      Analysis analysis,
      Map<String, Double> confidence,
      List<Entity> lone) {
    public Basis(
        Language language, Structure structure, Analysis analysis, Map<String, Double> confidence) {
      this(language, structure, analysis, confidence, List.of());
    }

    public Basis withLone(List<Entity> entities) {
      return new Basis(language, structure, analysis, confidence, entities);
    }

    public Basis {
      analysis = analysis.withoutVectors();
    }

    /** Throws {@link IllegalArgumentException} for a resolution that no resolver made. */
    public static Basis of(Resolution resolution) {
      if (Projection.inProse(resolution) instanceof ResolvedDocument own && own.basis != null) {
        return own.basis;
      }
      throw new IllegalArgumentException("the resolution was not made by a Resolver");
    }
  }

  public ResolvedDocument {
    entities = List.copyOf(entities);
    quotations = List.copyOf(quotations);
    dropped = List.copyOf(dropped);
    warnings = List.copyOf(warnings);
    explanations = List.copyOf(explanations);
  }

  public ResolvedDocument(
      Document document, String language, List<Entity> entities, List<String> warnings) {
    this(document, language, entities, List.of(), List.of(), warnings, List.of(), null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ResolvedDocument that && values().equals(that.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  @Override
  public String toString() {
    return "Resolution" + values();
  }

  private List<Object> values() {
    return List.of(document, language, entities, quotations, dropped, warnings, explanations);
  }
}
