package dev.referent.neural.internal.scoring;

import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Reading;
import dev.referent.core.internal.analysis.Unit;
import dev.referent.learning.internal.Softmax;
import dev.referent.neural.internal.encoder.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Turns each of a document's windows into candidates: the given mentions, or the likeliest spans.
 */
public final class Mentions {
  private static final double LEAST_CHANCE_OF_AN_OMISSION = 0.05;

  private final Language language;
  private final Analysis analysis;
  private final Reading reading;
  private final SpanScorer spans;
  private final LinkScorer links;
  private final int[] wordNumbers;

  public Mentions(
      Language language, Analysis analysis, Reading reading, SpanScorer spans, LinkScorer links) {
    this.language = language;
    this.analysis = analysis;
    this.reading = reading;
    this.spans = spans;
    this.links = links;
    Map<String, Integer> numbers = new HashMap<>();
    wordNumbers =
        reading.units().stream()
            .mapToInt(
                unit ->
                    numbers.computeIfAbsent(
                        unit.form().toLowerCase(Locale.ROOT), unseen -> numbers.size()))
            .toArray();
  }

  /** In reading order. Any thread may ask. */
  public List<Candidate> in(Window window, float[][] rows) {
    return analysis
        .document()
        .mentions()
        .map(given -> given(given, window, rows))
        .orElseGet(() -> found(window, rows));
  }

  /** In reading order, each at the start of a token. Any thread may ask. */
  public List<Omission> omissions(SubjectScorer subjects, Window window, float[][] rows) {
    List<Omission> omissions = new ArrayList<>();
    for (int i = 0; i < rows.length; i++) {
      int at = window.start() + i;
      Unit unit = reading.units().get(at);
      double chance = subjects.chance(rows[i]);
      if (chance >= LEAST_CHANCE_OF_AN_OMISSION
          && unit.span().start() == analysis.token(unit.token()).span().start()) {
        float[] vector = subjects.vector(rows[i]);
        omissions.add(
            new Omission(
                new Candidate(
                    unit.span(),
                    language.describe(analysis, GivenMention.of(unit.span())),
                    at,
                    at,
                    0,
                    false,
                    null,
                    WordBag.of(new int[] {wordNumbers[at]}, new float[] {1}),
                    vector,
                    links.roles(vector)),
                chance));
      }
    }
    return omissions;
  }

  private List<Candidate> found(Window window, float[][] rows) {
    List<Candidate> candidates = new ArrayList<>();
    String text = analysis.document().text();
    List<Span> uncrossed = new ArrayList<>();
    for (SpanScorer.Scored scored : spans.likeliest(rows, reading.sentences(), window.start())) {
      Span span = reading.span(window.start() + scored.first(), window.start() + scored.last());
      boolean crossed =
          !language.canBeMention(text, span)
              || uncrossed.stream().anyMatch(other -> clash(span, other) || clash(other, span));
      if (!crossed) {
        uncrossed.add(span);
      }
      candidates.add(candidate(GivenMention.of(span), window, rows, scored, crossed));
    }
    candidates.sort(Comparator.comparing(Candidate::span));
    return candidates;
  }

  /** One that runs past its window is known by the part inside. */
  private List<Candidate> given(List<GivenMention> mentions, Window window, float[][] rows) {
    List<Candidate> candidates = new ArrayList<>();
    int from = firstAt(mentions, window.start());
    int to = window.end() < reading.size() ? firstAt(mentions, window.end()) : mentions.size();
    for (GivenMention mention : mentions.subList(from, to)) {
      int first = reading.firstUnitOf(mention.span());
      int last = Math.min(reading.lastUnitOf(mention.span()), window.end() - 1);
      candidates.add(
          candidate(
              mention,
              window,
              rows,
              new SpanScorer.Scored(
                  first - window.start(), last - window.start(), Float.POSITIVE_INFINITY),
              false));
    }
    return candidates;
  }

  private int firstAt(List<GivenMention> mentions, int unit) {
    return Analysis.firstWhere(
        mentions.size(), i -> reading.firstUnitOf(mentions.get(i).span()) >= unit);
  }

  private Candidate candidate(
      GivenMention mention,
      Window window,
      float[][] rows,
      SpanScorer.Scored scored,
      boolean crossed) {

    int first = window.start() + scored.first();
    int last = window.start() + scored.last();
    float[] attention = SpanScorer.attention(rows, scored.first(), scored.last());
    float[] vector =
        spans.vector(rows, scored.first(), attention, analysis.document().mentions().isPresent());
    String subtype = spans.type(vector);
    EntityType type =
        Optional.ofNullable(subtype).flatMap(language::typeOf).orElse(EntityType.UNKNOWN);
    return new Candidate(
        mention.span(),
        language.describe(analysis, mention, type),
        first,
        last,
        (float) Math.log(Softmax.sigmoid(scored.logOdds())),
        crossed,
        subtype,
        WordBag.of(Arrays.copyOfRange(wordNumbers, first, last + 1), attention),
        vector,
        links.roles(vector));
  }

  private boolean clash(Span earlier, Span later) {
    return earlier.contains(later)
        ? language.areOnePhrase(analysis.document().text(), earlier, later)
        : earlier.start() < later.start() && later.start() < earlier.end();
  }
}
