package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import dev.referent.core.internal.analysis.OffsetMap;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.result.InputEdits;
import dev.referent.core.internal.result.Projection;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.core.internal.result.RewrittenDocument;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes the changes to the prose in the input, as a whole or chunk by chunk. */
public final class Rewriter {
  private Rewriter() {}

  /** Fails as {@code Resolver.rewrite} says. */
  public static Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    String text = resolution.document().text();
    requireInText(Setting.CHUNKS, options.chunks(), text);
    requireInText(Setting.PROTECTED_SPANS, options.protectedSpans(), text);
    Chunks.requireWithinLimit(options.chunks(), text.length());
    Resolution prose = Projection.inProse(resolution);
    Changes decided = new Changes(prose, options);
    Structure structure = Basis.of(prose).structure();
    OffsetMap offsets = structure.origin().offsets();
    InputEdits inInput = new InputEdits(structure, prose.entities());
    List<Change> changes = decided.all();
    List<String> chunks = new ArrayList<>();
    if (!options.chunks().isEmpty()) {
      List<List<Change>> byChunk =
          options.chunks().stream().map(offsets::within).map(new Chunks(changes)::in).toList();
      for (int i = 0; i < byChunk.size(); i++) {
        chunks.add(
            RewrittenDocument.apply(
                text, options.chunks().get(i), inInput.of(edits(byChunk.get(i)))));
      }
      changes = byChunk.stream().flatMap(List::stream).toList();
    }
    Map<Span, List<Span>> copied = new HashMap<>();
    for (Change change : changes) {
      if (!change.copied().isEmpty()) {
        copied.put(
            offsets.toSource(change.mention()),
            change.copied().stream().map(offsets::toSource).toList());
      }
    }
    Doubts doubts = new Doubts(prose);
    List<Unresolved> unresolved = decided.unresolved(doubts);
    Resolution withCandidates = doubts.withCandidates(resolution);
    return RewrittenDocument.of(
        withCandidates,
        inInput.of(edits(changes)),
        chunks,
        Chunks.entitiesIn(options.chunks(), withCandidates.entities()),
        unresolved,
        copied);
  }

  /** What {@link ConfidenceFit} takes, for each pronoun whose confidence is fitted. */
  public static Map<Span, double[]> signs(Resolution resolution) {
    OffsetMap offsets = Basis.of(resolution).structure().origin().offsets();
    Map<Span, double[]> signs = new TreeMap<>();
    for (Chain chain :
        new Changes(Projection.inProse(resolution), RewriteOptions.defaults()).chains()) {
      List<Mention> mentions = chain.entity().mentions();
      IntStream.range(0, mentions.size())
          .filter(chain.confidences()::isFitted)
          .forEach(
              i ->
                  signs.put(
                      offsets.toSource(mentions.get(i).span()), chain.confidences().signs(i)));
    }
    return signs;
  }

  private static void requireInText(Setting setting, List<Span> spans, String text) {
    for (Span span : spans) {
      if (span.end() > text.length()) {
        throw new SettingException(
            setting, "the span " + span + " is outside the text of length " + text.length());
      }
    }
  }

  /** Of two that overlap, the outer one. */
  private static List<Edit> edits(List<Change> changes) {
    List<Edit> edits = new ArrayList<>();
    for (Edit edit :
        changes.stream()
            .flatMap(change -> change.edits().stream())
            .sorted(Comparator.comparing(Edit::span))
            .toList()) {
      if (edits.isEmpty() || edits.get(edits.size() - 1).span().end() <= edit.span().start()) {
        edits.add(edit);
      }
    }
    return edits;
  }
}
