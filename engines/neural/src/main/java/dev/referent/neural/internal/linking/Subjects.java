package dev.referent.neural.internal.linking;

import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.engine.Gap;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.Identity;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.Regrouping;
import dev.referent.learning.internal.Softmax;
import dev.referent.neural.internal.scoring.Omission;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Says what each subject that is left out means, once the entities are settled. */
public final class Subjects {
  private static final double LEAST_PROBABILITY = 0.35;

  private record Weighed(int at, double chance, Leaning leaning) {}

  private final Analysis analysis;
  private final List<Weighed> weighed = new ArrayList<>();

  public Subjects(Analysis analysis) {
    this.analysis = analysis;
  }

  /** There is a score for each offer, and a last one for none of them. */
  void add(Omission omission, List<Placed> offers, float[] scores) {
    weighed.add(
        new Weighed(
            omission.anaphor().span().start(),
            omission.chance(),
            Leaning.of(offer -> offers.get(offer).antecedent().span(), Softmax.of(scores))));
  }

  public Links addTo(Links links) {
    return weighed.isEmpty() ? links : links.withGaps(new Reader(links).gaps());
  }

  /** An entity is the position of its first mention. */
  private final class Reader {
    private final List<LinkedMention> mentions;
    private final Map<Span, Integer> positions;
    private final BitSet found;
    private final int[] entities;

    private final Map<String, Integer> speakers = new HashMap<>();

    Reader(Links links) {
      mentions = links.mentions();
      positions = LinkedMention.positions(mentions);
      found = LinkedMention.found(mentions);
      entities = Regrouping.firsts(mentions);

      for (int i = 0; i < entities.length; i++) {

        Identity identity = links.identities().get(mentions.get(i).span());
        if (identity != null && found.get(i)) {
          speakers.putIfAbsent(identity.name(), entities[i]);
        }
      }
    }

    List<Gap> gaps() {
      List<Gap> gaps = new ArrayList<>();
      for (Weighed each : weighed) {
        Interruption.check();
        Map.Entry<Integer, Double> best =
            chances(each).entrySet().stream().max(Map.Entry.comparingByValue()).orElse(null);
        if (best != null && best.getValue() >= LEAST_PROBABILITY) {
          gaps.add(
              new Gap(each.at, mentions.get(best.getKey()).span(), Math.min(1, best.getValue())));
        }
      }
      return gaps;
    }

    /** An entity's chance is the sum of its mentions'. */
    private Map<Integer, Double> chances(Weighed gap) {
      Map<Integer, Double> chances = new LinkedHashMap<>();
      int token = analysis.firstTokenOf(new Span(gap.at, gap.at));

      for (int i = 0; i < gap.leaning.size(); i++) {
        Integer position = positions.get(gap.leaning.antecedent(i));
        if (position != null && found.get(position)) {
          chances.merge(
              asked(entities[position], token), gap.chance * gap.leaning.chance(i), Double::sum);
        }
      }

      return chances;
    }

    /** In a question, the one whom a turn leaves unnamed is the hearer and not the speaker. */
    private int asked(int entity, int token) {
      int turn = analysis.turnAt(token);
      int last = analysis.sentenceEnd(analysis.token(token).sentence()) - 1;
      if (turn < 0
          || entity != speakerOf(turn)
          || !analysis.lower(last).equals("?")
          || IntStream.range(token, last).anyMatch(i -> analysis.lower(i).equals(","))) {
        return entity;
      }
      int hearer = speakerOf(turn + 1) >= 0 ? speakerOf(turn + 1) : speakerOf(turn - 1);
      return hearer < 0 ? entity : hearer;
    }

    private int speakerOf(int turn) {
      List<Turn> turns = analysis.document().turns();
      return turn < 0 || turn >= turns.size()
          ? -1
          : speakers.getOrDefault(turns.get(turn).speaker().strip(), -1);
    }
  }
}
