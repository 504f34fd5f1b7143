package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.RewrittenDocument;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which mentions to name, and by what. The grammars do the wording. */
public final class Rewriter {
  private static final int DEEPEST_NESTING = 4;

  private record Place(Chain chain, int mention) {}

  private final Analysis analysis;
  private final RewriteOptions options;
  private final Grammar grammar;
  private final BitSet untouchable;
  private final List<Chain> chains = new ArrayList<>();
  private final Map<Integer, Place> pronounAt = new HashMap<>();

  private Rewriter(
      Language language,
      Analysis analysis,
      Resolution resolution,
      SecondOpinion second,
      RewriteOptions options) {
    this.analysis = analysis;
    this.options = options;
    BitSet markup = Markdown.codeAndTargets(analysis.document().text());
    grammar =
        language.code().equals("zh")
            ? new ChineseGrammar(analysis)
            : new EnglishGrammar(language, analysis, markup);
    untouchable = (BitSet) markup.clone();
    options.protectedSpans().forEach(span -> untouchable.set(span.start(), span.end()));
    Set<String> speakers =
        analysis.document().turns().stream()
            .map(turn -> turn.speaker().strip())
            .collect(Collectors.toSet());
    for (Entity entity : resolution.entities()) {
      Chain chain =
          new Chain(
              entity,
              language,
              analysis,
              grammar,
              entity.knownId().isPresent() || speakers.contains(entity.name()),
              second);
      chains.add(chain);
      for (int i = 0; i < entity.mentions().size(); i++) {
        if (chain.phrase(i).isPronoun() && chain.phrase(i).first() == chain.phrase(i).last()) {
          pronounAt.put(chain.phrase(i).head(), new Place(chain, i));
        }
      }
    }
  }

  /** Throws {@link IllegalArgumentException} for a chunk or protected span outside the text. */
  public static Rewrite rewrite(
      Language language,
      Analysis analysis,
      Resolution resolution,
      SecondOpinion second,
      RewriteOptions options) {
    String text = analysis.document().text();
    Stream.concat(options.chunks().stream(), options.protectedSpans().stream())
        .filter(span -> span.end() > text.length())
        .findFirst()
        .ifPresent(
            span -> {
              throw new IllegalArgumentException(
                  "the span " + span + " is outside the text of length " + text.length());
            });
    Rewriter rewriter = new Rewriter(language, analysis, resolution, second, options);
    List<Change> changes =
        rewriter.chains.stream().flatMap(chain -> rewriter.changes(chain).stream()).toList();
    List<String> chunks = new ArrayList<>();
    if (!options.chunks().isEmpty()) {
      List<List<Change>> byChunk = options.chunks().stream().map(new Chunks(changes)::in).toList();
      for (int i = 0; i < byChunk.size(); i++) {
        chunks.add(RewrittenDocument.apply(text, options.chunks().get(i), edits(byChunk.get(i))));
      }
      changes = byChunk.stream().flatMap(List::stream).toList();
    }
    Map<Span, Span> copied = new HashMap<>();
    changes.forEach(
        change ->
            Optional.ofNullable(change.copied())
                .ifPresent(span -> copied.put(change.mention(), span)));
    return RewrittenDocument.of(resolution, edits(changes), chunks, copied);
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

  private List<Change> changes(Chain chain) {
    Naming naming = naming(chain, List.of()).orElse(null);
    if (naming == null) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    boolean group = chain.hasSeveralPeople();
    Source nearest = naming.source();
    for (int i = 0; i < chain.entity().mentions().size(); i++) {
      Span mention = chain.entity().mentions().get(i).span();
      Phrase phrase = chain.phrase(i);
      nearest = nearest == null ? null : chain.copyAt(i).orElse(nearest);
      List<Edit> edits =
          group && phrase.agreement().number() == GrammaticalNumber.PLURAL
              ? List.of()
              : target(new Place(chain, i), naming)
                  .map(span -> edits(phrase, span, naming, chain.entity().id()))
                  .orElse(List.of());
      if (!edits.isEmpty()
          && edits.stream()
              .allMatch(
                  edit -> untouchable.get(edit.span().start(), edit.span().end()).isEmpty())) {
        changes.add(
            new Change(
                mention,
                chain.entity().id(),
                edits,
                nearest == null ? null : analysis.span(nearest.first(), nearest.last())));
      } else if (chain.identifies(i)) {
        changes.add(new Change(mention, chain.entity().id(), List.of(), null));
      }
    }
    return changes;
  }

  private List<Edit> edits(Phrase phrase, Span span, Naming naming, int entity) {
    return options.style() == RewriteStyle.REPLACE
        ? grammar.replace(phrase, span, naming, entity)
        : List.of(
            new Edit(
                span,
                analysis.document().text().substring(span.start(), span.end())
                    + grammar.annotation(naming.words()),
                entity));
  }

  /** {@code around} are the entities whose copies hold this one, so that a circle ends. */
  private Optional<Naming> naming(Chain chain, List<Chain> around) {
    Source best = chain.best();
    if (chain.isNamedByUser()) {
      return Optional.of(new Naming(chain.entity().name(), false, null));
    }
    if (best == null || around.contains(chain) || around.size() == DEEPEST_NESTING) {
      return Optional.empty();
    }
    List<Chain> within = Stream.concat(around.stream(), Stream.of(chain)).toList();
    return Optional.of(
            grammar.naming(
                best,
                token ->
                    Optional.ofNullable(pronounAt.get(token))
                        .flatMap(
                            place ->
                                naming(place.chain, within)
                                    .filter(inner -> target(place, inner).isPresent()))))
        .filter(naming -> !naming.words().isEmpty());
  }

  private Optional<Span> target(Place place, Naming naming) {
    Mention mention = place.chain.entity().mentions().get(place.mention);
    Phrase phrase = place.chain.phrase(place.mention);
    boolean doubtful =
        mention.probability().isPresent() || place.chain.confidence(place.mention) < 1;
    boolean wanted =
        !phrase.isPronoun()
            ? options.descriptions() && naming.isName()
            : phrase.pronoun().person() == 3
                || (options.speakers()
                    && analysis.turnAt(phrase.head()) >= 0
                    && naming.isName()
                    && phrase.agreement().number() != GrammaticalNumber.PLURAL);
    Source source = naming.source();
    if (!wanted
        || place.chain.confidence(place.mention) < options.confidence()
        || (source != null && !canCopy(source, phrase, doubtful))) {
      return Optional.empty();
    }
    // A mention that is only part of a word, as 他 may be of 吉他, has a longer phrase than itself.
    return grammar.replaceable(phrase, doubtful).filter(mention.span()::contains);
  }

  private boolean canCopy(Source source, Phrase target, boolean doubtful) {
    Agreement from = source.phrase().agreement();
    boolean clash =
        target.isPronoun()
            && ((from.genderMatch(target.agreement()) == Agreement.Match.NO
                    && (from.personal() || source.rank() != Source.Rank.NAME))
                || (from.numberMatch(target.agreement()) == Agreement.Match.NO
                    && (from.personal() || from.number() == GrammaticalNumber.PLURAL)));
    boolean inside = source.first() <= target.head() && target.head() <= source.last();
    return !inside
        && !(doubtful && clash)
        && IntStream.rangeClosed(source.first(), source.last())
            .allMatch(token -> keepsItsMeaning(token, target));
  }

  /** "My brother" is somebody else in another's mouth. */
  private boolean keepsItsMeaning(int token, Phrase target) {
    boolean firstOrSecondPerson = analysis.lower(token).matches("i|me|my|our|you|your|thy|[我你您]们?");
    return !firstOrSecondPerson || voice(token).equals(voice(target.head()));
  }

  private String voice(int token) {
    int quotation = analysis.quotationAt(token);
    int turn = analysis.turnAt(token);
    return (quotation < 0 ? -1 : analysis.quotations().get(quotation).utterance())
        + " "
        + (turn < 0 ? "" : analysis.document().turns().get(turn).speaker());
  }
}
