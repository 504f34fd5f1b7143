package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.speech.SpeechVerbs;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the attributes of an English phrase. */
public final class Phrases {
  // Only this many words of a phrase are compared, so that a huge given mention stays cheap.
  private static final int MOST_WORDS = 60;
  private static final int SPEAKING_REACH = 2;
  private static final Set<String> SINGULAR_OPENERS = Set.of("a", "an", "this");
  private static final Set<String> PLURAL_OPENERS = Set.of("those", "these", "some");

  private final Lexicon lexicon;

  public Phrases(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  public Phrase describe(
      Analysis analysis, int first, int last, int head, @Nullable MentionKind givenKind) {
    Interruption.check();
    Token headToken = analysis.token(head);
    boolean coordinated = isCoordinated(analysis, head, last);
    Pronouns.Entry pronoun = coordinated ? null : Pronouns.at(analysis, head);
    MentionKind kind =
        givenKind != null
            ? givenKind
            : pronoun != null
                ? MentionKind.PRONOUN
                : headToken.tag().startsWith("NNP") ? MentionKind.NAME : MentionKind.NOMINAL;
    boolean name = kind == MentionKind.NAME;
    int headFirst = name ? Heads.nameStart(analysis, first, head) : head;
    int end = name ? beforeStrayWord(analysis, head, last) : last;
    int ownEnd = name ? Heads.nameEnd(analysis, head, end, false) : head;
    Wording own = wording(analysis, first, last, headFirst, ownEnd, ownEnd);

    NameParts parts = NameParts.NONE;
    Denotation denotation;
    int headLast = ownEnd;
    if (name) {
      List<String> words = words(analysis, headFirst, ownEnd);
      parts = Names.parts(words);
      denotation = Names.denotation(lexicon, words, parts);
      // "University of Helsinki" is one name, and "Nick Bos of Helsinki" is not.
      headLast =
          denotation.personal() && words.size() > 1
              ? ownEnd
              : Heads.nameEnd(analysis, head, end, true);
      parts = parts.withAcronym(acronym(analysis, headFirst, headLast));
    } else if (pronoun != null) {
      denotation =
          pronoun.agreement().personal()
              ? Denotation.person(pronoun.agreement().gender())
              : Denotation.UNKNOWN;
    } else {
      denotation = Nouns.denotation(lexicon.wordNet(), own.headLemma());
    }
    Agreement agreement =
        pronoun != null && !name
            ? pronoun.agreement()
            : new Agreement(
                coordinated ? Gender.UNKNOWN : denotation.gender(),
                coordinated ? GrammaticalNumber.PLURAL : number(analysis, first, ownEnd, name),
                denotation.personal());
    Wording wording =
        headLast == ownEnd ? own : wording(analysis, first, last, headFirst, headLast, ownEnd);
    return new Phrase(
        first,
        last,
        head,
        headFirst,
        headLast,
        kind,
        wording,
        agreement,
        pronoun == null || name ? Pronoun.NONE : pronoun.pronoun(),
        parts,
        determiner(analysis, first, head),
        denotation.type(),
        coordinated,
        speaks(analysis, first, last));
  }

  /** The mention of something that is no person, with all of the name that it is typed as. */
  public Phrase asThing(Analysis analysis, Phrase tagged) {
    return TypedName.in(analysis, tagged)
        .filter(
            name ->
                !tagged.isName()
                    || name.first() < tagged.headFirst()
                    || name.last() > tagged.headLast())
        .map(name -> withName(analysis, tagged, name))
        .orElse(tagged);
  }

  private Phrase withName(Analysis analysis, Phrase tagged, TypedName name) {
    // "Apple and Google" may be two, whereas "&" joins the parts of one name.
    boolean several =
        tagged.coordinated()
            && IntStream.range(name.first(), name.last())
                .anyMatch(token -> analysis.lower(token).equals("and"));
    if (several && tagged.isName()) {
      return tagged;
    }
    int headWord = name.ownLast();
    while (headWord > name.first() && !analysis.token(headWord).word().isCapitalized()) {
      headWord--;
    }
    boolean plural =
        several
            || (!tagged.coordinated()
                && tagged.determiner() != Phrase.Determiner.NONE
                && tagged.agreement().number() == GrammaticalNumber.PLURAL);
    return new Phrase(
        tagged.first(),
        tagged.last(),
        tagged.head(),
        name.first(),
        name.last(),
        MentionKind.NAME,
        wording(analysis, tagged.first(), tagged.last(), name.first(), name.last(), headWord),
        new Agreement(
            several ? Gender.UNKNOWN : Gender.NEUTER,
            plural ? GrammaticalNumber.PLURAL : GrammaticalNumber.SINGULAR,
            false),
        Pronoun.NONE,
        Names.parts(words(analysis, name.first(), name.ownLast()))
            .withAcronym(acronym(analysis, name.first(), name.last())),
        tagged.determiner(),
        tagged.agreement().personal() ? "" : tagged.listedType(),
        several,
        tagged.speaks());
  }

  /**
   * Where a name must end at the latest. One that is typed with capitals does not go on with a word
   * in lower case that is no noun, as in "Anne herself" and "Mrs Clay united".
   */
  private int beforeStrayWord(Analysis analysis, int head, int last) {
    int end = head;
    while (end < last && analysis.token(end + 1).word().isCapitalized()) {
      end++;
    }
    if (end == last || !analysis.token(end).word().isCapitalized()) {
      return last;
    }
    Token next = analysis.token(end + 1);
    boolean stray =
        next.word().shape().equals("x")
            && !(end + 1 < last && analysis.token(end + 2).word().isCapitalized())
            && (!next.tag().startsWith("NN") || Nouns.isOnlyVerb(lexicon.wordNet(), next.lower()));
    return stray ? end : last;
  }

  private Wording wording(
      Analysis analysis, int first, int last, int headFirst, int headLast, int headWord) {
    int end =
        Math.min(
            last > headLast && analysis.tag(last).equals("POS") ? last - 1 : last,
            first + MOST_WORDS);
    List<String> modifiers = new ArrayList<>();
    List<String> content = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int i = first; i <= end; i++) {
      Token token = analysis.token(i);
      String tag = token.tag();
      boolean describes = tag.startsWith("NN") || tag.startsWith("JJ");
      if (describes && i < headFirst) {
        modifiers.add(token.lower());
      }
      if (describes
          || tag.equals("CD")
          || (tag.startsWith("VB")
              && !token.relation().startsWith("aux")
              && !token.relation().equals("cop"))) {
        content.add(Nouns.lemma(lexicon.wordNet(), token));
      }
      if (tag.startsWith("NNP")) {
        names.add(Names.bare(token.lower()));
      } else if (tag.equals("CD")) {
        numbers.add(token.lower());
      }
    }
    return new Wording(
        joined(analysis, first, end),
        joined(analysis, first, Math.min(end, headLast)),
        joined(analysis, headFirst, headLast),
        analysis.lower(headWord),
        Nouns.lemma(lexicon.wordNet(), analysis.token(headWord)),
        List.copyOf(modifiers),
        List.copyOf(content),
        List.copyOf(names),
        List.copyOf(numbers));
  }

  private GrammaticalNumber number(Analysis analysis, int first, int headWord, boolean name) {
    if (SINGULAR_OPENERS.contains(analysis.lower(first))
        || PLURAL_OPENERS.contains(analysis.lower(first))) {
      return SINGULAR_OPENERS.contains(analysis.lower(first))
          ? GrammaticalNumber.SINGULAR
          : GrammaticalNumber.PLURAL;
    }
    return name
        ? GrammaticalNumber.SINGULAR
        : Nouns.number(lexicon.wordNet(), analysis.token(headWord));
  }

  private static boolean isCoordinated(Analysis analysis, int head, int last) {
    for (int i = head + 1; i <= Math.min(last, analysis.token(head).subtreeLast()); i++) {
      if (analysis.token(i).parent() == head && analysis.token(i).relation().equals("conj")) {
        return true;
      }
    }
    return false;
  }

  private static Phrase.Determiner determiner(Analysis analysis, int first, int head) {
    for (int i = first; i < head; i++) {
      if (analysis.tag(i).equals("PRP$") || analysis.tag(i).equals("POS")) {
        return Phrase.Determiner.POSSESSIVE;
      }
    }
    return switch (first == head ? "" : analysis.lower(first)) {
      case "the" -> Phrase.Determiner.DEFINITE;
      case "this", "that", "these", "those" -> Phrase.Determiner.DEMONSTRATIVE;
      case "a", "an", "another" -> Phrase.Determiner.INDEFINITE;
      case "some",
          "any",
          "no",
          "every",
          "each",
          "all",
          "many",
          "most",
          "several",
          "few",
          "both",
          "other" ->
          Phrase.Determiner.QUANTIFIER;
      default -> Phrase.Determiner.NONE;
    };
  }

  private static boolean speaks(Analysis analysis, int first, int last) {
    for (int distance = 1; distance <= SPEAKING_REACH; distance++) {
      if (SpeechVerbs.isAt(analysis, first - distance)
          || SpeechVerbs.isAt(analysis, last + distance)) {
        return true;
      }
    }
    return false;
  }

  private static String acronym(Analysis analysis, int first, int last) {
    StringBuilder initials = new StringBuilder();
    for (int i = first; i <= last; i++) {
      if (analysis.token(i).word().isCapitalized()) {
        initials.append(analysis.lower(i).charAt(0));
      }
    }
    return initials.length() < 2 ? "" : initials.toString();
  }

  private static List<String> words(Analysis analysis, int first, int last) {
    return IntStream.rangeClosed(first, last).mapToObj(analysis::lower).toList();
  }

  private static String joined(Analysis analysis, int first, int last) {
    return first == last
        ? analysis.lower(first)
        : CodePoints.bounded(String.join(" ", words(analysis, first, last)));
  }
}
