package dev.referent.decoder.internal;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.KnownEntity;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Heading;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.engine.KnownNames;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.languages.internal.Languages;
import dev.referent.learning.internal.Calibration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An engine over a text whose mentions are in brackets, with scores that a test dictates. */
final class Scripted {
  record Marked(int position, Span span, Phrase phrase, boolean standsAlone, String subtype)
      implements Mentioned {}

  record Offered(Marked antecedent, int position, EntityState<Marked> entity)
      implements Offer<Marked> {}

  interface Scores {
    double of(int earlier, int later);
  }

  private final Language language;
  private final String text;
  private final List<Span> spans = new ArrayList<>();
  private final List<Heading> headings = new ArrayList<>();
  private List<String> subtypes = List.of();
  private Document document;
  private @Nullable Map<Integer, Membership> groups;
  private KnownNames known = KnownNames.NONE;
  private Optional<String> narrator = Optional.empty();

  Scripted(String marked) {
    StringBuilder plain = new StringBuilder();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < marked.length(); i++) {
      switch (marked.charAt(i)) {
        case '[' -> open.push(plain.length());
        case ']' -> spans.add(new Span(open.pop(), plain.length()));
        default -> plain.append(marked.charAt(i));
      }
    }
    Collections.sort(spans);
    text = plain.toString();
    language =
        Languages.bundled(text.codePoints().anyMatch(Character::isIdeographic) ? "zh" : "en");
    document = Document.of(text);
  }

  Scripted knowing(KnownEntity... entities) {
    known = KnownNames.of(List.of(entities));
    return this;
  }

  Scripted narratedBy(String name) {
    narrator = Optional.of(name);
    return this;
  }

  /** The engine's label for each mention. */
  Scripted typed(String... labels) {
    subtypes = List.of(labels);
    return this;
  }

  /** As an engine does that looks for groups. */
  Scripted finding(Map<Integer, Membership> found) {
    groups = found;
    return this;
  }

  /** The levels of the mentions that are headings, by their positions. */
  Scripted headedBy(Map<Integer, Integer> levels) {
    new TreeMap<>(levels)
        .forEach((position, level) -> headings.add(new Heading(spans.get(position), level)));
    return this;
  }

  /** Each line is a turn. */
  Scripted saidBy(String... speakers) {
    List<Turn> turns = new ArrayList<>();
    int start = 0;
    for (String line : text.lines().toList()) {
      turns.add(new Turn(new Span(start, start + line.length()), speakers[turns.size()]));
      start += line.length() + 1;
    }
    document = document.withTurns(turns);
    return this;
  }

  /** Wants every link, and the nearer the more. */
  Links eager(String... without) {
    return decode((earlier, later) -> 9 - 3 * (later - earlier - 1), without);
  }

  Links unwilling(String... without) {
    return decode((earlier, later) -> -9, without);
  }

  /** Links only mentions of the same words. */
  Links literal() {
    return decode(
        (earlier, later) -> words(spans.get(earlier)).equals(words(spans.get(later))) ? 9 : -9);
  }

  /** A new entity scores 0. */
  Links decode(Scores score, String... without) {
    Analysis analysis = language.analyze(document).withHeadings(headings);
    Decoder<Marked> decoder =
        new Decoder<>(
            language,
            analysis,
            new Decision(Calibration.IDENTITY, 0.5f),
            new LinkOptions(
                OptionalDouble.empty(),
                OptionalDouble.empty(),
                known,
                Set.of(without),
                true,
                narrator,
                Crew.ALONE));
    List<Offered> earlier = new ArrayList<>();
    for (Span span : spans) {
      Marked mention =
          new Marked(
              earlier.size(),
              span,
              language.describe(analysis, GivenMention.of(span)),
              true,
              subtypes.isEmpty() ? null : subtypes.get(earlier.size()));
      List<Offered> offers = earlier.stream().filter(decoder.admitted(mention)).toList();
      float[] scores = new float[offers.size() + 1];
      for (int i = 0; i < offers.size(); i++) {
        scores[i] = (float) score.of(offers.get(i).position(), mention.position());
      }
      EntityState<Marked> entity =
          decoder.place(mention, new Decoder.Choice<>(offers, scores, null, offer -> List.of()));
      earlier.add(new Offered(mention, mention.position(), entity));
    }
    return decoder.finish(groups);
  }

  String words(Span span) {
    return text.substring(span.start(), span.end());
  }

  /** Such as {@code Ines = she; Tomas}. */
  String entities(Links links) {
    return LinkedMention.spanClusters(links.mentions()).stream()
        .map(cluster -> cluster.stream().map(this::words).collect(Collectors.joining(" = ")))
        .collect(Collectors.joining("; "));
  }
}
