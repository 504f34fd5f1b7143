package dev.referent;

import dev.referent.core.Document;
import dev.referent.core.Explanation;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.internal.Pipeline;
import dev.referent.internal.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the expressions in a text that refer to the same thing.
 *
 * <pre>{@code
 * try (Resolver resolver = Resolver.create()) {
 *   Resolution result = resolver.resolve("Ada wrote to Babbage. She admired his engine.");
 *   result.entities().forEach(entity -> System.out.println(entity.name()));
 * }
 * }</pre>
 *
 * <p>Make one and share it: it serves many threads at once, and loads each bundled model once, on
 * first use. A long document uses the cores that other calls leave idle. Its result depends neither
 * on the threads nor on other documents.
 */
public final class Resolver implements AutoCloseable {
  /** The size limit of a resolver that was given none, in code points. */
  public static final int DEFAULT_MAX_CHARS = Settings.DEFAULT_MAX_CHARS;

  private final Pipeline pipeline;

  private Resolver(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  /** A resolver with every setting at its default. */
  public static Resolver create() {
    return builder().build();
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Resolves raw text; see {@link #resolve(Document, Options)}. */
  public Resolution resolve(String text) {
    return resolve(text, Options.defaults());
  }

  /** Resolves raw text; see {@link #resolve(Document, Options)}. */
  public Resolution resolve(String text, Options options) {
    return resolve(Document.of(text), options);
  }

  /** Resolves with the default options; see {@link #resolve(Document, Options)}. */
  public Resolution resolve(Document document) {
    return resolve(document, Options.defaults());
  }

  /**
   * Finds the document's entities.
   *
   * @throws ReferentException if the document is over the size limit, or if a bundled model cannot
   *     be loaded
   * @throws IllegalArgumentException if the options name a scheme that this resolver has no model
   *     for, or a threshold or radius that its engine does not take
   * @throws IllegalStateException if the resolver is closed
   */
  public Resolution resolve(Document document, Options options) {
    return pipeline.resolve(document, options);
  }

  /** Resolves with the default options; see {@link #resolveAll(List, Options)}. */
  public List<Resolution> resolveAll(List<Document> documents) {
    return resolveAll(documents, Options.defaults());
  }

  /**
   * Resolves each document on its own, and returns the results in the same order.
   *
   * @throws ReferentException for the first document that fails, naming its index
   */
  public List<Resolution> resolveAll(List<Document> documents, Options options) {
    List<Resolution> results = new ArrayList<>(documents.size());
    for (Document document : documents) {
      try {
        results.add(resolve(document, options));
      } catch (ReferentException e) {
        throw new ReferentException(
            "document at index " + results.size() + ": " + e.getMessage(), e);
      }
    }
    return List.copyOf(results);
  }

  /** Explains raw text; see {@link #explain(Document, Options)}. */
  public List<Explanation> explain(String text) {
    return explain(Document.of(text), Options.defaults());
  }

  /**
   * Why {@link #resolve(Document, Options)} links each mention as it does. To get the entities from
   * the same pass, resolve {@link Options#withExplanations with explanations}.
   */
  public List<Explanation> explain(Document document, Options options) {
    return resolve(document, options.withExplanations(true)).explanations();
  }

  /** Resolves raw text, and replaces its pronouns with names. */
  public Rewrite rewrite(String text) {
    return rewrite(resolve(text));
  }

  /** Rewrites with the default options; see {@link #rewrite(Resolution, RewriteOptions)}. */
  public Rewrite rewrite(Resolution resolution) {
    return rewrite(resolution, RewriteOptions.defaults());
  }

  /**
   * Replaces pronouns with the names of their entities, where that is grammatical and sure enough.
   * To name a speaker or known entity that has only one mention, resolve with singletons.
   *
   * @throws IllegalArgumentException if a chunk or protected span is outside the text, or if no
   *     resolver made the resolution
   * @throws ReferentException if the chunks are over the limit that {@link
   *     RewriteOptions#withChunks} states
   */
  public Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    return pipeline.rewrite(resolution, options);
  }

  /** With the default options; see {@link #fromClusters(Document, List, Options)}. */
  public Resolution fromClusters(Document document, List<List<Span>> clusters) {
    return fromClusters(document, clusters, Options.defaults());
  }

  /**
   * Takes the caller's own clusters as a document's entities, to be rewritten. No engine runs, and
   * clusters of one mention are kept.
   *
   * @throws IllegalArgumentException if a span is blank, outside the text or in two clusters
   */
  public Resolution fromClusters(Document document, List<List<Span>> clusters, Options options) {
    return pipeline.fromClusters(document, clusters, options);
  }

  /**
   * Checks options ahead of the first document, and loads no model.
   *
   * @return the warnings that every result will repeat, such as that the best engine cannot run
   *     here
   * @throws IllegalArgumentException if no document could be resolved with them
   */
  public List<String> check(Options options) {
    return pipeline.warnings(options);
  }

  /**
   * Checks a document's size ahead of resolving it.
   *
   * @throws ReferentException if it is over the size limit
   */
  public void check(Document document) {
    pipeline.requireWithinLimit(document.text());
  }

  /**
   * Loads the options' model now, so that the first document does not wait for it. Where each
   * document decides its language, that is the English model.
   *
   * @throws ReferentException if the model cannot be loaded
   */
  public void preload(Options options) {
    pipeline.provenance(options);
  }

  /** The schemes that there is a model for, in the options' language and engine. */
  public List<String> schemes(Options options) {
    return pipeline.schemes(options);
  }

  /**
   * Frees the models, once the calls under way have left the encoder. Results stay valid, and
   * closing again does nothing.
   */
  @Override
  public void close() {
    pipeline.close();
  }

  /** Collects a resolver's settings, which {@link #build()} checks. Not for several threads. */
  public static final class Builder {
    private String language = Settings.AUTO;
    private @Nullable String engine;
    private @Nullable String size;
    private @Nullable String scheme;
    private @Nullable String recipe;
    private @Nullable Path model;
    private int maxChars = Settings.DEFAULT_MAX_CHARS;

    private Builder() {}

    /** {@code en}, {@code zh}, or {@code auto}, the default, to decide per document. */
    public Builder language(String language) {
      this.language = Objects.requireNonNull(language, "language");
      return this;
    }

    /**
     * {@code neural}, {@code pairwise}, or {@code clustering} for Chinese; by default the most
     * accurate for the language.
     */
    public Builder engine(String engine) {
      this.engine = Objects.requireNonNull(engine, "engine");
      return this;
    }

    /**
     * The neural model for English: {@code base}, the default and the most accurate, or {@code
     * small}, which is faster. A language with one model passes over it.
     */
    public Builder size(String size) {
      this.size = Objects.requireNonNull(size, "size");
      return this;
    }

    /**
     * What counts as a mention. English has {@code gum}, the default, {@code ontonotes} and {@code
     * litbank}; Chinese has {@code general}, the default, and {@code wang-ngai}.
     */
    public Builder scheme(String scheme) {
      this.scheme = Objects.requireNonNull(scheme, "scheme");
      return this;
    }

    /**
     * {@code default}, or {@code paper} for a paper's system to the letter. Both are bundled:
     * Bengtson and Roth's for English, in the scheme {@code gum}, and Wang and Ngai's clustering
     * for Chinese.
     */
    public Builder recipe(String recipe) {
      this.recipe = Objects.requireNonNull(recipe, "recipe");
      return this;
    }

    /** A trained model in place of the bundled ones. It fixes engine, language and scheme. */
    public Builder model(Path model) {
      this.model = Objects.requireNonNull(model, "model");
      return this;
    }

    /** The most characters (code points) that a document may have; by default 5 million. */
    public Builder maxChars(int maxChars) {
      this.maxChars = maxChars;
      return this;
    }

    /**
     * Checks the settings, and loads the model if one was given.
     *
     * @throws IllegalArgumentException if a setting is unknown or conflicts with the model; the
     *     message names the valid values
     * @throws ReferentException if the model is missing or damaged; the message names the file
     */
    public Resolver build() {
      return new Resolver(
          Pipeline.open(new Settings(language, engine, size, scheme, model, maxChars, recipe)));
    }
  }
}
