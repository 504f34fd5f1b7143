package dev.referent.formats.internal.html;

import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.formats.internal.html.Verdict.Fault;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Judges a result by a document's gold labels. */
final class GoldLabels {
  private static final int NEIGHBOURS = 8;

  private final String text;
  private final List<List<Span>> chains;
  private final NavigableMap<Span, Integer> chainOf = new TreeMap<>();
  private final Set<Span> found = new HashSet<>();
  private final Map<Span, Verdict> verdicts = new HashMap<>();

  private GoldLabels(Resolution resolution, List<LabelledEntity> gold) {
    text = resolution.document().text();
    chains = gold.stream().map(entity -> entity.spans().stream().sorted().toList()).toList();
    for (int chain = 0; chain < chains.size(); chain++) {
      for (Span span : chains.get(chain)) {
        chainOf.putIfAbsent(span, chain);
      }
    }
    // Only explanations tell of the mentions that were found, left alone, and so left out.
    resolution.explanations().forEach(why -> found.add(why.mention()));
    resolution.entities().forEach(each -> each.mentions().forEach(one -> found.add(one.span())));
  }

  /** For each mention of the result, and each gold mention that is part of a link. */
  static Map<Span, Verdict> judge(Resolution resolution, List<LabelledEntity> gold) {
    GoldLabels labels = new GoldLabels(resolution, gold);
    for (Entity entity : resolution.entities()) {
      entity.mentions().forEach(mention -> labels.judgeMention(mention, entity));
    }
    labels.chainOf.forEach(labels::judgeLeftOut);
    return labels.verdicts;
  }

  /** Whether a mention that was never found can be told from one that was left alone. */
  static boolean showsLoneMentions(Resolution resolution) {
    return !resolution.explanations().isEmpty()
        || resolution.entities().stream().anyMatch(entity -> entity.mentions().size() == 1);
  }

  private void judgeMention(Mention mention, Entity entity) {
    Span span = mention.span();
    Integer chain = chainOf.get(span);
    if (chain == null) {
      // A corpus may mark only what is mentioned twice, so a lone mention is not held against it.
      if (entity.mentions().size() > 1) {
        String answer = meantSpan(span).map(meant -> "the span " + quoted(meant)).orElse("");
        verdicts.put(span, new Verdict(OptionalInt.empty(), Fault.NOT_A_MENTION, answer));
      }
    } else if (mention.antecedent().isEmpty()) {
      verdicts.put(span, unlinked(span, chain));
    } else {
      boolean right = chain.equals(chainOf.get(mention.antecedent().get()));
      verdicts.put(span, right ? right(chain) : faulty(Fault.WRONG_LINK, span, chain));
    }
  }

  private void judgeLeftOut(Span span, int chain) {
    if (chains.get(chain).size() > 1) {
      verdicts.putIfAbsent(
          span,
          found.contains(span) ? unlinked(span, chain) : faulty(Fault.MISSED_MENTION, span, chain));
    }
  }

  private Verdict unlinked(Span span, int chain) {
    return chains.get(chain).get(0).equals(span)
        ? right(chain)
        : faulty(Fault.MISSED_LINK, span, chain);
  }

  private static Verdict right(int chain) {
    return new Verdict(OptionalInt.of(chain), null, "");
  }

  private Verdict faulty(Fault fault, Span span, int chain) {
    Span first = chains.get(chain).get(0);
    return new Verdict(
        OptionalInt.of(chain), fault, first.equals(span) ? "a new entity" : quoted(first));
  }

  /** The gold mention that was not found and that a wrong span comes closest to. */
  private Optional<Span> meantSpan(Span wrong) {
    return Stream.of(
            chainOf.headMap(wrong, false).descendingKeySet(),
            chainOf.tailMap(wrong, false).navigableKeySet())
        .flatMap(side -> side.stream().limit(NEIGHBOURS))
        .filter(gold -> gold.start() < wrong.end() && wrong.start() < gold.end())
        .filter(gold -> !found.contains(gold))
        .min(
            Comparator.comparingInt(
                gold ->
                    Math.abs(gold.start() - wrong.start()) + Math.abs(gold.end() - wrong.end())));
  }

  private String quoted(Span span) {
    return "“" + Attributes.label(text.substring(span.start(), span.end())) + "”";
  }
}
