package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues.Pointer;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.result.LinkedMention;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the plurals that stand for two named people or firms that were just mentioned apart. */
final class NamedPairs {
  private static final int FARTHEST = 80;

  private final Language language;
  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Heads heads;
  private final int[] firsts;
  private final Set<Integer> named = new HashSet<>();

  NamedPairs(Language language, Analysis analysis, List<LinkedMention> mentions) {
    this.language = language;
    this.analysis = analysis;
    this.mentions = mentions;
    heads = new Heads(mentions);
    firsts = Regrouping.firsts(mentions);
    for (int i = 0; i < firsts.length; i++) {
      if (phrase(i).isName() && !language.isTitle(analysis, phrase(i))) {
        named.add(firsts[i]);
      }
    }
  }

  /** With a description among the two, the plural as often means some other people. */
  Optional<Membership> before(int plural) {
    Map<Integer, Integer> pair =
        heads.at(phrase(plural).head()) == plural ? pairBefore(plural) : Map.of();
    return pair.size() == 2 && named.containsAll(pair.keySet())
        ? Optional.of(new Membership(List.copyOf(pair.values()), LinkedMention.NO_PROBABILITY))
        : Optional.empty();
  }

  /**
   * A mention of each party in this sentence and the one before, by its entity. None where anything
   * else could be meant: another plural, the speaker, or for a plain pronoun an organization.
   */
  private Map<Integer, Integer> pairBefore(int anaphor) {
    Phrase phrase = phrase(anaphor);
    boolean both = language.cues().pointer(analysis, phrase) == Pointer.BOTH;
    boolean they =
        phrase.pronoun().person() == 3
            && phrase.pronoun().use() == Pronoun.Use.PLAIN
            && isPlural(anaphor)
            && head(anaphor).relation().startsWith("nsubj");
    if (!both && !they) {
      return Map.of();
    }
    int start = analysis.sentenceStart(Math.max(0, head(anaphor).sentence() - 1));
    Map<Integer, Integer> people = new LinkedHashMap<>();
    Map<Integer, Integer> firms = new LinkedHashMap<>();
    for (int each : heads.in(Math.max(start, phrase.first() - FARTHEST), phrase.first())) {
      EntityType type = language.typeOf(head(each).semanticClass()).orElse(EntityType.UNKNOWN);
      boolean person =
          phrase(each).isPronoun()
              ? phrase(each).agreement().personal()
              : type == EntityType.PERSON;
      if (!heads.isFound(each)) {
        continue;
      }
      if (phrase(each).pronoun().isSpeakerOrHearer()
          || ((person || phrase(each).isPronoun() || !both) && isPlural(each))
          || (!both && head(each).relation().equals("conj"))) {
        return Map.of();
      }
      if (person || type == EntityType.ORGANIZATION) {
        (person ? people : firms).putIfAbsent(firsts[each], each);
      }
    }
    return firms.isEmpty() ? people : both && people.isEmpty() ? firms : Map.of();
  }

  private boolean isPlural(int mention) {
    return phrase(mention).agreement().number() == GrammaticalNumber.PLURAL;
  }

  private Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }

  private Token head(int mention) {
    return analysis.token(phrase(mention).head());
  }
}
