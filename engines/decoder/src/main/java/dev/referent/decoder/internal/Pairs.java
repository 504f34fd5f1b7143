package dev.referent.decoder.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Cues.Pointer;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.result.LinkedMention;
import java.util.ArrayList;
import java.util.List;

/** Says what "the former" and "the latter" are, as places for {@link Regrouping}. */
final class Pairs {
  private static final int FARTHEST = 80;

  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Heads heads;
  private final int[] firsts;

  private Pairs(Analysis analysis, List<LinkedMention> mentions) {
    this.analysis = analysis;
    this.mentions = mentions;
    heads = new Heads(mentions);
    firsts = Regrouping.firsts(mentions);
  }

  static int[] places(Cues cues, Analysis analysis, List<LinkedMention> mentions) {
    return mentions.stream().noneMatch(each -> cues.pointer(analysis, each.phrase()).picksOne())
        ? Regrouping.noPlaces(mentions)
        : new Pairs(analysis, mentions).places(cues);
  }

  private int[] places(Cues cues) {
    int[] places = Regrouping.noPlaces(mentions);
    List<Integer> pair = List.of();
    int previous = -1;
    for (int i : heads.in(0, analysis.size())) {
      Pointer pointer = cues.pointer(analysis, phrase(i));
      if (!pointer.picksOne()) {
        continue;
      }
      // The second pointer has the first one's pair, whatever stands between them.
      if (previous < 0 || head(i).sentence() - head(previous).sentence() > 1) {
        pair = pairBefore(i);
      } else if (pair.isEmpty()
          && firsts[i] == firsts[previous]
          && pointer != cues.pointer(analysis, phrase(previous))) {
        // Of two pointers that the engine joined, the one to the nearer phrase is likelier right.
        int former = pointer == Pointer.FORMER ? i : previous;
        int latter = pointer == Pointer.FORMER ? previous : i;
        places[firsts[i]] = firsts[i];
        places[latter] = firsts[i];
        places[former] = places.length + former;
      }
      previous = i;
      if (!pair.isEmpty()) {
        int entity = firsts[pair.get(pointer == Pointer.FORMER ? 0 : 1)];
        places[entity] = entity;
        places[i] = entity;
      }
    }
    return places;
  }

  /**
   * The only two phrases that a conjunction joins in this sentence and the one before, or else the
   * only two names, if they are of one kind.
   */
  private List<Integer> pairBefore(int pointer) {
    int end = phrase(pointer).first();
    int start = analysis.sentenceStart(Math.max(0, head(pointer).sentence() - 1));
    List<Integer> before = heads.in(Math.max(start, end - FARTHEST), end);
    List<Integer> pair = new ArrayList<>();
    for (int second : before) {
      int first = head(second).relation().equals("conj") ? heads.at(head(second).parent()) : -1;
      if (first >= 0) {
        pair.addAll(List.of(Math.min(first, second), Math.max(first, second)));
      }
    }
    if (pair.isEmpty()) {
      before.stream()
          .filter(each -> heads.isFound(each) && phrase(each).isName())
          .forEach(pair::add);
      if (pair.stream().map(each -> head(each).semanticClass()).distinct().count() > 1) {
        return List.of();
      }
    }
    return pair.size() == 2 && firsts[pair.get(0)] != firsts[pair.get(1)] ? pair : List.of();
  }

  private Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }

  private Token head(int mention) {
    return analysis.token(phrase(mention).head());
  }
}
