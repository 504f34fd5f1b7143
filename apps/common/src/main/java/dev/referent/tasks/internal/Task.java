package dev.referent.tasks.internal;

import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.KnownEntity;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Hints;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.internal.Pipeline;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to do with each document. Wrong options throw {@link IllegalArgumentException}.
 *
 * @param givenClusters whether to take the document's own clusters in place of an engine's
 */
public record Task(
    Options options,
    RewriteOptions rewriting,
    EntityFilter filter,
    boolean givenMentions,
    boolean givenClusters,
    boolean ignoreSpeakers) {
  public static final Task DEFAULT =
      new Task(
          Options.defaults(), RewriteOptions.defaults(), EntityFilter.ALL, false, false, false);

  public Task with(Options other) {
    return new Task(other, rewriting, filter, givenMentions, givenClusters, ignoreSpeakers);
  }

  public Task with(RewriteOptions other) {
    return new Task(options, other, filter, givenMentions, givenClusters, ignoreSpeakers);
  }

  public Task with(EntityFilter other) {
    return new Task(options, rewriting, other, givenMentions, givenClusters, ignoreSpeakers);
  }

  public Task withGivenClusters(boolean given) {
    return new Task(options, rewriting, filter, givenMentions, given, ignoreSpeakers);
  }

  public Annotated resolve(Pipeline pipeline, SourceDocument source) {
    return Annotated.resolved(source, filter.apply(resolution(pipeline, source, false)));
  }

  /** A speaker who says "I" only once must still be named, hence the singletons. */
  public Annotated rewrite(Pipeline pipeline, SourceDocument source) {
    Resolution resolution =
        filter.apply(
            with(options.withSingletons(options.singletons() || rewriting.speakers()))
                .resolution(pipeline, source, false));
    Hints hints = source.layout().hints();
    return Annotated.resolved(source, resolution)
        .with(
            pipeline.rewrite(
                resolution,
                rewriting.withChunks(hints.chunks()).withProtectedSpans(hints.protectedSpans())));
  }

  /** With {@code raw}, the model finds the tokens itself. */
  public Resolution resolution(Pipeline pipeline, SourceDocument source, boolean raw) {
    Options own = optionsFor(source);
    if (!givenClusters) {
      return pipeline.resolve(shown(source, raw), own);
    }
    if (source.predicted() == null && !source.annotated()) {
      throw new ReferentException("--given-clusters needs input with clusters");
    }
    requireWords(
        source.response().stream()
            .flatMap(entity -> entity.mentions().stream())
            .map(LabelledMention::span),
        source);
    return pipeline.fromClusters(
        shown(source, raw),
        source.response().stream()
            .map(entity -> entity.mentions().stream().map(LabelledMention::span).toList())
            .toList(),
        own);
  }

  /** All that the model sees of a source. */
  public Document shown(SourceDocument source, boolean raw) {
    Document document = raw ? Document.of(source.document().text()) : source.document();
    document = document.withTurns(ignoreSpeakers ? List.of() : source.document().turns());
    if (!givenMentions) {
      return document;
    }
    if (source.mentions() == null && !source.annotated()) {
      throw new ReferentException("--given-mentions needs input with mentions or clusters");
    }
    requireWords(source.givenMentions().stream().map(GivenMention::span), source);
    return document.withMentions(source.givenMentions());
  }

  /**
   * A document's own known entities come on top of those for all, and replace any with their id.
   */
  private Options optionsFor(SourceDocument source) {
    List<KnownEntity> own = source.layout().hints().known();
    Set<String> ids = own.stream().map(KnownEntity::id).collect(Collectors.toSet());
    if (ids.size() < own.size()) {
      throw new ReferentException("two of the 'known_entities' have the same id");
    }
    return options.withMoreKnownEntities(own);
  }

  private static void requireWords(Stream<Span> spans, SourceDocument source) {
    if (spans.anyMatch(
        span -> source.document().text().substring(span.start(), span.end()).isBlank())) {
      throw new ReferentException("a given mention holds no word");
    }
  }
}
