package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.OffsetMap;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.InputEdits;
import dev.referent.core.internal.result.Projection;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.core.internal.result.RewrittenDocument;
import dev.referent.languages.internal.Languages;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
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

  private record Voice(int utterance, String speaker) {}

  private final Basis basis;
  private final Analysis analysis;
  private final RewriteOptions options;
  private final Grammar grammar;
  private final BitSet protectedByUser = new BitSet();
  private final List<Chain> chains = new ArrayList<>();
  private final Map<Span, List<Integer>> personalWords = new HashMap<>();
  private final Map<Integer, Place> pronounAt = new HashMap<>();

  private Rewriter(Resolution resolution, SecondOpinion second, RewriteOptions options) {
    this.options = options;
    basis = Basis.of(resolution);
    analysis = basis.analysis();
    grammar =
        Languages.named(resolution.language())
            .grammar(basis.language(), basis.structure(), analysis);
    for (Span span :
        options.protectedSpans().stream()
            .map(basis.structure().origin().offsets()::fromSource)
            .sorted()
            .toList()) {
      // From where the earlier ones end, so that no stretch is filled twice.
      protectedByUser.set(
          Math.min(span.end(), Math.max(span.start(), protectedByUser.length())), span.end());
    }
    Set<String> speakers =
        analysis.document().turns().stream()
            .map(turn -> turn.speaker().strip())
            .collect(Collectors.toSet());
    for (Entity entity : resolution.entities()) {
      Chain chain =
          new Chain(
              entity,
              basis,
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

  /** Fails as {@code Resolver.rewrite} says. */
  public static Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    return rewrite(resolution, SecondOpinion.of(Basis.of(resolution)), options);
  }

  static Rewrite rewrite(Resolution resolution, SecondOpinion second, RewriteOptions options) {
    String text = resolution.document().text();
    requireInText(Setting.CHUNKS, options.chunks(), text);
    requireInText(Setting.PROTECTED_SPANS, options.protectedSpans(), text);
    Chunks.requireWithinLimit(options.chunks(), text.length());
    Resolution prose = Projection.inProse(resolution);
    Rewriter rewriter = new Rewriter(prose, second, options);
    OffsetMap offsets = rewriter.basis.structure().origin().offsets();
    InputEdits inInput = new InputEdits(rewriter.basis.structure(), prose.entities());
    List<Change> changes =
        rewriter.chains.stream().flatMap(chain -> rewriter.changes(chain).stream()).toList();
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
    Map<Span, Span> copied = new HashMap<>();
    changes.forEach(
        change ->
            Optional.ofNullable(change.copied())
                .ifPresent(
                    span ->
                        copied.put(offsets.toSource(change.mention()), offsets.toSource(span))));
    return RewrittenDocument.of(resolution, inInput.of(edits(changes)), chunks, copied);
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

  private List<Change> changes(Chain chain) {
    Naming naming = naming(chain, List.of()).orElse(null);
    if (naming == null) {
      return List.of();
    }
    List<Change> changes = new ArrayList<>();
    boolean group = chain.hasSeveralPeople();
    Source nearest = naming.source();
    for (int i = 0; i < chain.entity().mentions().size(); i++) {
      Interruption.check();
      Span mention = chain.entity().mentions().get(i).span();
      Phrase phrase = chain.phrase(i);
      nearest = nearest == null ? null : chain.copyAt(i).orElse(nearest);
      List<Edit> edits =
          group && phrase.agreement().number() == GrammaticalNumber.PLURAL
              ? List.of()
              : target(new Place(chain, i), naming)
                  .map(span -> edits(phrase, span, naming, chain.entity().id()))
                  .orElse(List.of());
      if (!edits.isEmpty() && edits.stream().allMatch(this::isAllowed)) {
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

  private boolean isAllowed(Edit edit) {
    return basis.structure().admits(edit)
        && protectedByUser.get(edit.span().start(), edit.span().end()).isEmpty();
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
      return Optional.of(new Naming(chain.entity().name(), false, null)).filter(Rewriter::isUsable);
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
        .filter(Rewriter::isUsable);
  }

  private static boolean isUsable(Naming naming) {
    return !naming.words().isEmpty() && naming.words().length() <= Chain.LONGEST_NAME;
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
        || wouldRepeat(place, naming)
        || (source != null && !canCopy(source, phrase, doubtful))) {
      return Optional.empty();
    }
    // A mention that is only part of a word, as 他 may be of 吉他, has a longer phrase than itself.
    return grammar.replaceable(phrase, doubtful).filter(mention.span()::contains);
  }

  /**
   * Whether the name stands beside the mention already: with no space between, or for a
   * description, which is then in apposition, with no word between.
   */
  private boolean wouldRepeat(Place place, Naming naming) {
    Span span = place.chain.entity().mentions().get(place.mention).span();
    Phrase phrase = place.chain.phrase(place.mention);
    String text = analysis.document().text();
    if (text.startsWith(naming.words(), span.end())
        || text.startsWith(naming.words(), span.start() - naming.words().length())) {
      return true;
    }
    return !phrase.isPronoun()
        && place.chain.isNamedBeside(nextWord(phrase.first(), -1), nextWord(phrase.last(), 1));
  }

  /** The nearest word of the token's sentence in that direction, or -1. */
  private int nextWord(int token, int step) {
    int sentence = analysis.token(token).sentence();
    for (int i = token + step;
        i >= analysis.sentenceStart(sentence) && i < analysis.sentenceEnd(sentence);
        i += step) {
      if (analysis.lower(i).codePoints().anyMatch(Character::isLetterOrDigit)) {
        return i;
      }
    }
    return -1;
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
        && personalWords(source).stream()
            .allMatch(token -> voice(token).equals(voice(target.head())));
  }

  /** Its first and second persons: "my brother" is somebody else in another's mouth. */
  private List<Integer> personalWords(Source source) {
    return personalWords.computeIfAbsent(
        source.mention(),
        unseen ->
            IntStream.rangeClosed(source.first(), source.last())
                .filter(
                    i ->
                        basis
                            .language()
                            .describe(analysis, i, i, i, null)
                            .pronoun()
                            .isSpeakerOrHearer())
                .boxed()
                .toList());
  }

  private Voice voice(int token) {
    int quotation = analysis.quotationAt(token);
    int turn = analysis.turnAt(token);
    return new Voice(
        quotation < 0 ? -1 : analysis.quotations().get(quotation).utterance(),
        turn < 0 ? "" : analysis.document().turns().get(turn).speaker());
  }
}
