package dev.referent.decoder.internal.cast;

import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.EntityNames;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.MentionTypes;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a document's names, and the engine's evidence about them. */
final class Forms {
  private static final int FARTHEST_LINK = 300;
  private static final int MOST_MEETINGS = 6;

  final Map<PersonName, Form> byName = new LinkedHashMap<>();

  private final @Nullable Form[] ofMention;

  Forms(
      Language language,
      Analysis analysis,
      List<LinkedMention> mentions,
      Map<Span, Integer> positions) {
    ofMention = new Form[mentions.size()];
    Map<String, Form> bySpelling = new HashMap<>();
    NameGrammar grammar = language.names();
    BitSet found = LinkedMention.found(mentions);
    // A tagger misses some uses of a name, such as one that opens a sentence.
    for (boolean tagged : new boolean[] {true, false}) {
      for (int i = found.nextSetBit(0); i >= 0; i = found.nextSetBit(i + 1)) {
        Interruption.check();
        LinkedMention mention = mentions.get(i);
        Phrase phrase = mention.phrase();
        if (phrase.isName() == tagged && !phrase.coordinated() && !phrase.isPronoun()) {
          String spelling = EntityNames.of(language, analysis, mention.span(), phrase);
          ofMention[i] =
              tagged
                  ? bySpelling.computeIfAbsent(
                      spelling,
                      unseen -> byName.computeIfAbsent(grammar.person(spelling), Form::new))
                  : bySpelling.get(spelling);
        }
      }
    }
    count(language, analysis, mentions);
    weighLinks(mentions, positions);
  }

  @Nullable Form of(int mention) {
    return ofMention[mention];
  }

  private void count(Language language, Analysis analysis, List<LinkedMention> mentions) {
    NameGrammar grammar = language.names();
    Deque<Integer> latest = new ArrayDeque<>();
    for (int i = 0; i < ofMention.length; i++) {
      Form form = ofMention[i];
      if (form == null) {
        continue;
      }
      Phrase phrase = mentions.get(i).phrase();
      Token head = analysis.token(phrase.head());

      boolean article =
          phrase.determiner() == Phrase.Determiner.DEFINITE
              && phrase.first() + 1 == phrase.headFirst();
      form.places.add(phrase.head());
      form.narrated += analysis.quotationAt(phrase.head()) < 0 ? 1 : 0;
      form.typedAsPerson +=
          MentionTypes.of(language, analysis, phrase, mentions.get(i).subtype())
                  == EntityType.PERSON
              ? 1
              : 0;
      form.asTitle +=
          phrase.isName()
                  && language.isTitle(analysis, phrase)
                  && form.name.title().isEmpty()
                  && form.name.isFull()
              ? 1
              : 0;
      form.withArticle += article ? 1 : 0;
      form.plural += grammar.isFamily(form.name, article) || head.tag().equals("NNPS") ? 1 : 0;
      for (int earlier : latest) {
        int other = mentions.get(earlier).phrase().head();
        Form met = Objects.requireNonNull(ofMention[earlier]);
        if (analysis.token(other).sentence() == head.sentence()
            && analysis.quotationAt(other) == analysis.quotationAt(phrase.head())
            && mentions.get(earlier).phrase().headLast() + 1 < phrase.headFirst()
            && !head.relation().equals("appos")
            && !form.isShortFor(met)) {
          form.meetings.merge(met, 1, Integer::sum);
          met.meetings.merge(form, 1, Integer::sum);
        }
      }
      latest.addFirst(i);
      if (latest.size() > MOST_MEETINGS) {
        latest.removeLast();
      }
    }
  }

  private void weighLinks(List<LinkedMention> mentions, Map<Span, Integer> positions) {
    // For each mention, the name that its chain of antecedents reaches first.
    int[] named = new int[ofMention.length];
    for (int i = 0; i < named.length; i++) {
      Phrase phrase = mentions.get(i).phrase();
      int antecedent = mentions.get(i).antecedent();
      Form own = ofMention[i];
      named[i] = own != null && !own.isDescription() ? i : antecedent < 0 ? -1 : named[antecedent];
      Leaning leaning = mentions.get(i).leaning();
      for (int at = 0; at < leaning.size(); at++) {
        int earlier = Objects.requireNonNull(positions.get(leaning.antecedent(at)));
        double chance = leaning.chance(at);
        Form direct = ofMention[earlier];
        if (direct != null && phrase.pronoun().person() == 3) {
          direct.male += phrase.agreement().gender() == Gender.MALE ? chance : 0;
          direct.female += phrase.agreement().gender() == Gender.FEMALE ? chance : 0;
        }
        Form other = named[earlier] < 0 ? null : ofMention[named[earlier]];
        if (own != null
            && other != null
            && !other.equals(own)
            && phrase.head() - mentions.get(named[earlier]).phrase().head() <= FARTHEST_LINK) {
          own.links.merge(other, chance, Double::sum);
          other.links.merge(own, chance, Double::sum);
        }
      }
    }
  }
}
