package dev.referent.tasks.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.Markup;
import dev.referent.core.ReferentException;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Hints;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What to do with each document. Wrong options throw {@link IllegalArgumentException}. */
public record Task(
    Options options, RewriteOptions rewriting, Set<Flag> flags, Optional<Markup> markup) {
  /** What to take from a document beside its text. */
  public enum Flag {
    GIVEN_MENTIONS,
    GIVEN_CLUSTERS,
    IGNORE_SPEAKERS
  }

  public static final Task DEFAULT =
      new Task(Options.defaults(), RewriteOptions.defaults(), Set.of(), Optional.empty());

  public Task with(Options other) {
    return new Task(other, rewriting, flags, markup);
  }

  /** To show errors against gold labels, a page must know of the mentions that were left alone. */
  public Task writing(Format format, SourceDocument source) {
    return format == Format.HTML && source.annotated()
        ? with(options.withExplanations(true))
        : this;
  }

  public Task onThreads(int threads) {
    return with(options.withThreads(threads));
  }

  public Task reportingTo(DoubleConsumer progress) {
    return with(options.withProgress(progress));
  }

  /** In place of each document's own. */
  Task with(Markup other) {
    return new Task(options, rewriting, flags, Optional.of(other));
  }

  Task with(RewriteOptions other) {
    return new Task(options, other, flags, markup);
  }

  Task with(Flag flag, boolean on) {
    return new Task(
        options,
        rewriting,
        Stream.of(Flag.values())
            .filter(each -> each == flag ? on : flags.contains(each))
            .collect(Collectors.toUnmodifiableSet()),
        markup);
  }

  /** Takes the options of {@link OptionTable#PER_REQUEST}. */
  public Task with(Map<String, String> values) {
    Task task = this;
    for (Map.Entry<String, String> value : values.entrySet()) {
      task = OptionTable.named(value.getKey(), OptionTable.PER_REQUEST).set(task, value.getValue());
    }
    return task;
  }

  public Annotated resolve(Resolver resolver, SourceDocument source) {
    return annotated(source, resolution(resolver, source, false));
  }

  /** A speaker who says "I" only once must still be named, hence the singletons. */
  public Annotated rewrite(Resolver resolver, SourceDocument source) {
    Resolution resolution =
        with(options.withSingletons(options.singletons() || rewriting.speakers()))
            .resolution(resolver, source, false);
    Hints hints = source.layout().hints();
    Rewrite rewrite =
        resolver.rewrite(
            resolution,
            rewriting.withChunks(hints.chunks()).withProtectedSpans(hints.protectedSpans()));
    return annotated(source, rewrite.resolution()).with(rewrite);
  }

  /** A decoded mail takes the place of its source. */
  private static Annotated annotated(SourceDocument source, Resolution resolution) {
    return Annotated.resolved(
        isDecoded(source, resolution) ? source.withText(resolution.document().text()) : source,
        resolution);
  }

  private static boolean isDecoded(SourceDocument source, Resolution resolution) {
    return !resolution.document().text().equals(source.document().text());
  }

  /** With {@code raw}, the model finds the tokens itself. */
  public Resolution resolution(Resolver resolver, SourceDocument source, boolean raw) {
    Options own = options.withMoreKnownEntities(source.layout().hints().known());
    if (!flags.contains(Flag.GIVEN_CLUSTERS)) {
      Resolution resolution = resolver.resolve(shown(source, raw), own);
      Hints hints = source.layout().hints();
      if (isDecoded(source, resolution)
          && (source.annotated()
              || !hints.chunks().isEmpty()
              || !hints.protectedSpans().isEmpty())) {
        throw new ReferentException(
            "no spans can be given for a mail in base64 or quoted-printable");
      }
      return resolution;
    }
    if (source.predicted() == null && !source.annotated()) {
      throw new ReferentException("the input has no clusters to take as given");
    }
    requireWords(
        source.response().stream()
            .flatMap(entity -> entity.mentions().stream())
            .map(LabelledMention::span),
        source);
    return resolver.fromClusters(
        shown(source, raw),
        source.response().stream()
            .map(entity -> entity.mentions().stream().map(LabelledMention::span).toList())
            .toList(),
        own);
  }

  /** All that the model sees of a source. */
  private Document shown(SourceDocument source, boolean raw) {
    Document document =
        raw && source.document().sentences().isPresent()
            ? Document.of(source.document().text())
            : source.document();
    document = markup.map(document::withMarkup).orElse(document);
    document =
        document.withTurns(
            flags.contains(Flag.IGNORE_SPEAKERS) ? List.of() : source.document().turns());
    if (!flags.contains(Flag.GIVEN_MENTIONS)) {
      return document;
    }
    if (source.mentions() == null && !source.annotated()) {
      throw new ReferentException("the input has no mentions or clusters to take as given");
    }
    requireWords(source.givenMentions().stream().map(GivenMention::span), source);
    return document.withMentions(source.givenMentions());
  }

  private static void requireWords(Stream<Span> spans, SourceDocument source) {
    if (spans.anyMatch(
        span -> source.document().text().substring(span.start(), span.end()).isBlank())) {
      throw new ReferentException("a given mention holds no word");
    }
  }
}
