package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.Explanation;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
    List<String> warnings,
    List<Explanation> explanations,
    @Nullable Basis basis)
    implements Resolution {

  /**
   * What the steps after resolving need, so that none of them reads the text again.
   *
   * @param witness another engine, whose links a rewrite is checked against
   */
  public record Basis(
      Language language,
      Structure structure,
      Analysis analysis,
      Optional<Supplier<Engine>> witness) {
    public Basis {
      analysis = witness.isPresent() ? analysis : analysis.withoutVectors();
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
    warnings = List.copyOf(warnings);
    explanations = List.copyOf(explanations);
  }

  public ResolvedDocument(
      Document document, String language, List<Entity> entities, List<String> warnings) {
    this(document, language, entities, warnings, List.of(), null);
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
    return List.of(document, language, entities, warnings, explanations);
  }
}
