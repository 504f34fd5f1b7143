package dev.referent.decoder.internal.speech;

import dev.referent.core.EntityType;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Genders;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.decoder.internal.MentionTypes;
import dev.referent.decoder.internal.Regrouping;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A document's quotations, and the people in and around them. An entity is its first mention. */
final class Scene {
  private static final int CANDIDATES_BEFORE = 8;
  private static final int CANDIDATES_AFTER = 4;
  private static final int MENTIONS_READ = 120;
  private static final int MOST_CALLED = 3;
  private static final int MOST_READ_IN_A_QUOTATION = 60;

  final Language language;
  final Analysis analysis;
  final List<LinkedMention> mentions;
  final List<Quotation> quotations;
  final int[] entities;

  /** The mentions outside quotations that might be of a speaker. */
  final List<Integer> narration = new ArrayList<>();

  /** For each quotation, how many of those come before it. */
  final int[] narratedBefore;

  /** For each quotation, the mentions of people in it, but for those in an inner quotation. */
  final List<List<Integer>> quoted = new ArrayList<>();

  /** For each entity, a mention that is no quoted I or you, and so stays with it. */
  final Map<Integer, Integer> anchors = new HashMap<>();

  final Set<Integer> named = new HashSet<>();
  final Set<Integer> people = new HashSet<>();

  /** For each entity, how many more of its mentions are male than female. */
  final int[] maleOverFemale;

  /** For each entity, how many of its mentions are no pronouns. */
  final int[] described;

  private final int[] paragraphs;
  private final int[] tags;
  private final Map<Span, Integer> entityAt = new HashMap<>();

  Scene(Language language, Analysis analysis, List<LinkedMention> mentions) {
    this.language = language;
    this.analysis = analysis;
    this.mentions = mentions;
    quotations = analysis.quotations();
    entities = Regrouping.firsts(mentions);
    paragraphs = paragraphs(analysis);
    maleOverFemale = new int[entities.length];
    described = new int[entities.length];
    quotations.forEach(unused -> quoted.add(new ArrayList<>()));
    BitSet inner = innerQuotations();
    BitSet found = LinkedMention.found(mentions);
    found.stream().filter(this::isPersonal).forEach(i -> people.add(entities[i]));
    for (int i = found.nextSetBit(0); i >= 0; i = found.nextSetBit(i + 1)) {
      Phrase phrase = phrase(i);
      int quotation = analysis.quotationAt(phrase.head());
      entityAt.put(mentions.get(i).span(), entities[i]);
      if (quotation < 0 || !(phrase.pronoun().isSpeakerOrHearer() || isAddress(i))) {
        anchors.putIfAbsent(entities[i], i);
      }
      maleOverFemale[entities[i]] += Genders.sign(phrase.agreement().gender());
      described[entities[i]] += phrase.isPronoun() ? 0 : 1;
      if (phrase.isName() && !named.contains(entities[i]) && isProper(phrase)) {
        named.add(entities[i]);
      }
      if (quotation < 0 && (people.contains(entities[i]) || role(i) == Role.SAYS)) {
        narration.add(i);
      } else if (quotation >= 0 && people.contains(entities[i]) && !inner.get(phrase.head())) {
        quoted.get(quotation).add(i);
      }
    }
    narration.sort(Comparator.comparingInt(i -> phrase(i).head()));
    narratedBefore = new int[quotations.size()];
    for (int q = 0, before = 0; q < narratedBefore.length; q++) {
      while (before < narration.size()
          && phrase(narration.get(before)).head() < quotations.get(q).first()) {
        before++;
      }
      narratedBefore[q] = before;
    }
    tags = IntStream.range(0, quotations.size()).map(this::findTag).toArray();
  }

  /** What a mention does in its clause. */
  enum Role {
    SAYS,
    IS_TOLD,
    MAIN_SUBJECT,
    SUBJECT,
    OWNS,
    OTHER
  }

  Role role(int mention) {
    Phrase phrase = phrase(mention);
    Token head = analysis.roleOf(phrase);
    boolean subject = head.relation().startsWith("nsubj");
    boolean ofSaying = language.isSpeechVerb(analysis, head.parent());
    // Parsers often take the subject of "said the man" for an object.
    boolean inverted =
        analysis.quotationAt(phrase.first() - 2) >= 0
            && analysis.tag(phrase.first() - 1).startsWith("V")
            && analysis.quotationAt(phrase.first() - 1) < 0;
    if (head.relation().contains("poss")) {
      return Role.OWNS;
    } else if ((subject && ofSaying)
        || inverted
        || runsIntoSpeechVerb(mention)
        || (language.isSpeechVerb(analysis, phrase.last() + 1)
            && !head.relation().startsWith("ob"))) {
      return Role.SAYS;
    } else if (subject) {
      return head.parent() < 0 || analysis.token(head.parent()).parent() < 0
          ? Role.MAIN_SUBJECT
          : Role.SUBJECT;
    }
    return ofSaying ? Role.IS_TOLD : Role.OTHER;
  }

  /** As where a segmenter has cut 沈月问 into 沈 and 月问. */
  private boolean runsIntoSpeechVerb(int mention) {
    int last = phrase(mention).last();
    return mentions.get(mention).span().end() < analysis.token(last).span().end()
        && language.isSpeechVerb(analysis, last);
  }

  /** The engine's probability that the mention belongs to another entity than the one it joined. */
  double chanceAsRival(int mention, int entity) {
    return mentions.get(mention).rivals().stream()
        .filter(rival -> entityAt.getOrDefault(rival.antecedent(), -1) == entity)
        .mapToDouble(LinkedMention.Rival::probability)
        .sum();
  }

  Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }

  int sentence(int token) {
    return analysis.token(token).sentence();
  }

  /** Whether the text shows its paragraphs at all. */
  boolean hasParagraphs() {
    return paragraphs[paragraphs.length - 1] > 0
        && analysis.sentenceCount() < MENTIONS_READ / 4 * paragraphs[paragraphs.length - 1];
  }

  int paragraph(int token) {
    return paragraphs[sentence(token)];
  }

  /** The mention that is said to speak, as in "said Anne" or "Anne said:", or -1. */
  int tag(int number) {
    return tags[number];
  }

  private int findTag(int number) {
    Quotation own = quotations.get(number);
    int next =
        number + 1 < quotations.size() ? quotations.get(number + 1).first() : analysis.size();
    int previous = number > 0 ? quotations.get(number - 1).last() : -1;
    Pause ending = Pause.ending(analysis, own);
    IntStream after =
        narrated(number, 1)
            .limit(2)
            .filter(
                i ->
                    phrase(i).head() < next
                        && phrase(i).first() - own.last() <= 3
                        && paragraph(phrase(i).head()) == paragraph(own.last()))
            .filter(
                i ->
                    role(i) == Role.SAYS || (ending == Pause.COMMA && role(i) == Role.MAIN_SUBJECT))
            .filter(
                i ->
                    ending != Pause.STOP
                        || Pause.at(analysis, next - 1) != Pause.COMMA
                        || sentence(next - 1) > sentence(phrase(i).head()));
    IntStream before =
        narrated(number, -1)
            .limit(Pause.before(analysis, own) == Pause.COMMA ? MOST_CALLED : 0)
            .filter(
                i ->
                    phrase(i).head() > previous
                        && sentence(phrase(i).head()) == sentence(own.first() - 1)
                        && role(i) == Role.SAYS);
    return IntStream.concat(after, before).findFirst().orElse(-1);
  }

  /** How many paragraphs after the previous quotation this one starts. */
  int paragraphsBefore(int quotation) {
    return paragraph(quotations.get(quotation).first())
        - paragraph(quotations.get(quotation - 1).last());
  }

  /** A speech of several paragraphs opens each of them and closes only the last. */
  boolean runsOn(int quotation) {
    Quotation previous = quotations.get(quotation - 1);
    return previous.last() + 1 == quotations.get(quotation).first()
        && previous.utterance() == quotations.get(quotation).utterance();
  }

  /** Whether a quoted mention calls to someone: it is no pronoun, and marks set it apart. */
  boolean isVocative(int mention) {
    Phrase phrase = phrase(mention);
    return !phrase.isPronoun()
        && phrase.determiner() != Phrase.Determiner.DEFINITE
        && phrase.determiner() != Phrase.Determiner.INDEFINITE
        && (analysis.token(phrase.head()).relation().equals("vocative")
            || ((isMark(phrase.first() - 1) || analysis.tag(phrase.first() - 1).equals("UH"))
                && isMark(phrase.last() + 1)));
  }

  /** Whether it means whoever is spoken to, as "you" and a called "sir" do. */
  boolean isAddress(int mention) {
    Phrase phrase = phrase(mention);
    return phrase.pronoun().person() == 2
        || (phrase.first() == phrase.last()
            && isVocative(mention)
            && language.names().person(analysis.lower(phrase.head())).isBareAddress());
  }

  boolean isMark(int token) {
    return analysis.lower(token).codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** The entities that it calls by name. */
  List<Integer> calledIn(int quotation) {
    return readIn(quotation).stream()
        .filter(i -> phrase(i).isName() && isVocative(i) && !isAddress(i))
        .map(i -> entities[i])
        .distinct()
        .toList();
  }

  List<Integer> readIn(int quotation) {
    List<Integer> all =
        quotation < 0 || quotation >= quoted.size() ? List.of() : quoted.get(quotation);
    return all.subList(0, Math.min(all.size(), MOST_READ_IN_A_QUOTATION));
  }

  /**
   * The nearest first; {@code step} is -1 for those before the quotation, and 1 for those after.
   */
  IntStream narrated(int quotation, int step) {
    int start = narratedBefore[quotation] + (step < 0 ? -1 : 0);
    return IntStream.iterate(start, at -> at >= 0 && at < narration.size(), at -> at + step)
        .limit(MENTIONS_READ)
        .map(narration::get);
  }

  /** The entities that might say a quotation or hear it. */
  IntStream candidates(int quotation) {
    IntStream called =
        IntStream.rangeClosed(quotation - 3, quotation + 3)
            .flatMap(
                near ->
                    readIn(near).stream()
                        .filter(
                            i ->
                                isVocative(i)
                                    || (near == quotation
                                        && phrase(i).pronoun().isSpeakerOrHearer()))
                        .mapToInt(i -> entities[i])
                        .distinct()
                        .limit(MOST_CALLED));
    return Stream.of(
            narrated(quotation, -1).map(i -> entities[i]).distinct().limit(CANDIDATES_BEFORE),
            narrated(quotation, 1).map(i -> entities[i]).distinct().limit(CANDIDATES_AFTER),
            called)
        .flatMapToInt(some -> some)
        .filter(anchors::containsKey)
        .distinct();
  }

  /** "Sir" and "Mother" are tagged as names too. */
  private boolean isProper(Phrase name) {
    return !name.coordinated()
        && !language.names().person(name.wording().headPhrase()).words().isEmpty();
  }

  private boolean isPersonal(int mention) {
    Phrase phrase = phrase(mention);

    return phrase.isPronoun()
        ? phrase.agreement().personal()
        : MentionTypes.of(language, analysis, phrase, mentions.get(mention).subtype())
            == EntityType.PERSON;
  }

  /** An inner quotation opens after a mark or a verb of saying, and closes after a mark. */
  private BitSet innerQuotations() {
    BitSet inner = new BitSet();
    for (Quotation quotation : quotations) {
      int open = -1;
      for (int i = quotation.first() + 1; i < quotation.last(); i++) {
        boolean mark = analysis.lower(i).equals("'") || analysis.lower(i).equals("\"");
        if (mark && open >= 0 && isMark(i - 1)) {
          inner.set(open, i);
          open = -1;
        } else if (mark
            && !isMark(i + 1)
            && (isMark(i - 1) || language.isSpeechVerb(analysis, i - 1))) {
          open = i;
        }
      }
    }
    return inner;
  }

  /** Where no line is blank, each line that starts a sentence is a paragraph. */
  private static int[] paragraphs(Analysis analysis) {
    int[] byBlankLines = new int[analysis.sentenceCount()];
    int[] byLines = new int[analysis.sentenceCount()];
    for (int sentence = 1; sentence < byLines.length; sentence++) {
      int start = analysis.sentenceStart(sentence);
      int breaks = start < analysis.size() ? analysis.lineBreaksBefore(start) : 0;
      byBlankLines[sentence] = byBlankLines[sentence - 1] + (breaks > 1 ? 1 : 0);
      byLines[sentence] = byLines[sentence - 1] + (breaks > 0 ? 1 : 0);
    }
    int last = byLines.length - 1;
    return byBlankLines[last] * 3 >= byLines[last] ? byBlankLines : byLines;
  }
}
