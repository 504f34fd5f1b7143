package dev.referent.core.internal.result;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An engine's decision about one mention.
 *
 * @param antecedent the index of an earlier mention, or -1
 * @param standsAlone whether it is surely a mention even if nothing links to it
 * @param subtype the scheme's own label for its entity type, if the model knows such labels
 * @param rivals the entities that it might belong to, the likeliest first
 * @param leaning the antecedents that the engine weighed, before they were pooled into rivals
 */
public record LinkedMention(
    Span span,
    Phrase phrase,
    int antecedent,
    double probability,
    boolean standsAlone,
    @Nullable String subtype,
    List<Rival> rivals,
    Leaning leaning) {
  /** For an engine whose links have none. */
  public static final double NO_PROBABILITY = Double.NaN;

  /** An entity by one of its mentions, and the chance that a link to it is right. */
  public record Rival(Span antecedent, float probability) {
    private static final float PLAUSIBLE = 0.05f;

    /** Whether it is worth showing to someone who is asked about the mention. */
    public boolean isPlausible() {
      return probability >= PLAUSIBLE;
    }
  }

  public LinkedMention(
      Span span,
      Phrase phrase,
      int antecedent,
      double probability,
      boolean standsAlone,
      @Nullable String subtype) {
    this(span, phrase, antecedent, probability, standsAlone, subtype, List.of(), Leaning.NONE);
  }

  public static LinkedMention unlinked(Span span, Phrase phrase) {
    return new LinkedMention(span, phrase, -1, NO_PROBABILITY, true, null);
  }

  public LinkedMention linkedTo(int other, double chance) {
    return new LinkedMention(span, phrase, other, chance, standsAlone, subtype, rivals, leaning);
  }

  public LinkedMention leaningOn(Leaning other) {
    return new LinkedMention(
        span, phrase, antecedent, probability, standsAlone, subtype, rivals, other);
  }

  public LinkedMention standingAlone() {
    return new LinkedMention(span, phrase, antecedent, probability, true, subtype, rivals, leaning);
  }

  /** The index of each, by its span. */
  public static Map<Span, Integer> positions(List<LinkedMention> mentions) {
    Map<Span, Integer> positions = new HashMap<>();
    for (int i = 0; i < mentions.size(); i++) {
      positions.putIfAbsent(mentions.get(i).span, i);
    }
    return positions;
  }

  /** Those that stand alone or have a link. The rest are spans that the engine only weighed. */
  public static BitSet found(List<LinkedMention> mentions) {
    BitSet found = new BitSet();
    for (int i = 0; i < mentions.size(); i++) {
      int antecedent = mentions.get(i).antecedent;
      found.set(i, antecedent >= 0 || mentions.get(i).standsAlone);
      if (antecedent >= 0) {
        found.set(antecedent);
      }
    }
    return found;
  }

  /** The groups that the links form, each in reading order, singletons included. */
  public static List<List<LinkedMention>> clusters(List<LinkedMention> mentions) {
    List<List<LinkedMention>> clusters = new ArrayList<>();
    int[] clusterOf = new int[mentions.size()];
    for (int i = 0; i < clusterOf.length; i++) {
      int antecedent = mentions.get(i).antecedent;
      clusterOf[i] = antecedent < 0 ? clusters.size() : clusterOf[antecedent];
      if (antecedent < 0) {
        clusters.add(new ArrayList<>(1));
      }
      clusters.get(clusterOf[i]).add(mentions.get(i));
    }
    clusters.removeIf(cluster -> cluster.size() == 1 && !cluster.get(0).standsAlone);
    return clusters;
  }

  public static List<List<Span>> spanClusters(List<LinkedMention> mentions) {
    return clusters(mentions).stream()
        .map(cluster -> cluster.stream().map(LinkedMention::span).toList())
        .toList();
  }
}
