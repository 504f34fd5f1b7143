package dev.referent.chinese.internal.phrases;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.chinese.internal.lexicon.PronounForm;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.chinese.internal.speech.SpeechVerbs;
import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Phrase.Determiner;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the attributes of a run of tokens. */
public final class Phrases {
  private static final Set<String> TRAILERS = Set.of("们", "等", "之一");
  private static final Set<String> CONTENT_TAGS = Set.of("NN", "NR", "JJ", "VV", "CD", "FW");
  private static final Set<String> CONJUNCTIONS = Set.of("和", "与", "及", "、", "跟", "以及");
  private static final int SPEECH_REACH = 2;
  // Only this many words on each side of the head are read, so that a huge given mention stays
  // cheap.
  private static final int MOST_WORDS = 60;

  private final Gazetteer gazetteer;

  public Phrases(Gazetteer gazetteer) {
    this.gazetteer = gazetteer;
  }

  /** A Chinese noun phrase ends in its head. */
  public static int head(Analysis analysis, int first, int last) {
    int head = last;
    while (head > first
        && (TRAILERS.contains(analysis.lower(head)) || analysis.tag(head).equals("PU"))) {
      head--;
    }
    return head;
  }

  /** A known type outranks the tagger on whether a name is that of a person. */
  public Phrase describe(
      Analysis analysis,
      int first,
      int last,
      int head,
      @Nullable MentionKind given,
      EntityType type) {
    Interruption.check();
    int from = Math.max(first, head - MOST_WORDS);
    int to = Math.min(last, head + MOST_WORDS);
    if (from > first || to < last) {
      return describe(analysis, from, to, head, given, type).widened(first, last);
    }
    String extent = text(analysis, first, last);
    PronounForm pronoun = PronounForm.of(extent);
    boolean speaks =
        IntStream.rangeClosed(last + 1, last + SPEECH_REACH)
            .anyMatch(i -> SpeechVerbs.isAt(analysis, i));
    if (pronoun != null
        && (given == null ? !isInName(analysis, head) : given == MentionKind.PRONOUN)) {
      return new Phrase(
          first,
          last,
          head,
          first,
          last,
          MentionKind.PRONOUN,
          new Wording(
              extent,
              extent,
              extent,
              extent,
              pronoun.grammar().base(),
              List.of(),
              List.of(),
              List.of(),
              List.of()),
          pronoun.agreement(),
          pronoun.grammar(),
          NameParts.NONE,
          Determiner.NONE,
          label(pronoun.semanticClass()),
          false,
          speaks);
    }
    SemanticClass byForm = Nouns.classByForm(extent);
    boolean coordinated =
        !isInOneName(analysis, first, last)
            && IntStream.range(first + 1, last)
                .anyMatch(i -> CONJUNCTIONS.contains(analysis.lower(i)));
    MentionKind kind =
        given != null
            ? given
            : byForm != SemanticClass.UNKNOWN
                    || (type == EntityType.PERSON && Names.hasShapeOfPersons(extent, gazetteer))
                    || isName(analysis, first, last, head, extent)
                ? MentionKind.NAME
                : MentionKind.NOMINAL;
    Reference reference =
        kind == MentionKind.NAME
            ? ofName(analysis, first, last, extent, byForm, type)
            : ofNoun(analysis, first, head, extent);
    GrammaticalNumber number = coordinated ? GrammaticalNumber.PLURAL : reference.number;
    return new Phrase(
        first,
        last,
        head,
        reference.headFirst,
        kind == MentionKind.NAME ? last : head,
        kind,
        wording(analysis, first, last, head, extent, reference),
        new Agreement(
            coordinated ? Gender.UNKNOWN : reference.gender,
            number,
            reference.semanticClass == SemanticClass.PER),
        Pronoun.NONE,
        reference.name,
        extent.length() > 1 ? Nouns.determiner(analysis.token(first)) : Determiner.NONE,
        label(reference.semanticClass),
        coordinated,
        speaks);
  }

  /** What a phrase's head says of its referent. */
  private record Reference(
      int headFirst,
      String headPhrase,
      SemanticClass semanticClass,
      Gender gender,
      GrammaticalNumber number,
      NameParts name) {}

  private boolean isName(Analysis analysis, int first, int last, int head, String extent) {
    if (head < last && TRAILERS.contains(analysis.lower(last))) {
      return false;
    }
    Token token = analysis.token(head);
    if (isInName(analysis, head)
        || gazetteer.entry(extent).isOnlyProper()
        || token.word().shape().startsWith("A")) {
      return true;
    }
    String bare = Names.bare(extent);
    boolean surnamed =
        gazetteer.entry(bare).is(Entry.Flag.SURNAME)
            && gazetteer.entry(bare).asName() != SemanticClass.GPE
            && !gazetteer.entry(extent).is(Entry.Flag.COMMON);
    boolean titled =
        bare.length() < extent.length()
            && (surnamed || NameTag.of(analysis.token(first).word()).kind() == SemanticClass.PER);
    Entry entry = gazetteer.entry(token.lower());
    return titled
        || (token.tag().equals("NR")
            && (!entry.is(Entry.Flag.COMMON) || entry.is(Entry.Flag.PROPER)));
  }

  private Reference ofName(
      Analysis analysis,
      int first,
      int last,
      String extent,
      SemanticClass byForm,
      EntityType type) {
    String bare = Names.bare(extent);
    SemanticClass semanticClass =
        byForm != SemanticClass.UNKNOWN
            ? byForm
            : bare.length() < extent.length()
                ? SemanticClass.PER
                : corrected(classOfName(analysis, last, extent), extent, type);
    List<String> latinWords =
        IntStream.rangeClosed(first, last)
            .mapToObj(analysis::lower)
            .filter(word -> word.matches("[a-zà-ÿ]+"))
            .toList();
    if (semanticClass == SemanticClass.PER
        || (semanticClass == SemanticClass.UNKNOWN && latinWords.size() > 1)) {
      NameParts parts =
          Names.ofPerson(bare, extent.substring(bare.length()), latinWords, gazetteer);
      return new Reference(
          first,
          bare,
          semanticClass,
          statedGender(analysis, last).orElse(Names.gender(parts)),
          GrammaticalNumber.SINGULAR,
          parts);
    }
    return new Reference(
        first,
        extent,
        semanticClass,
        genderOf(semanticClass),
        semanticClass == SemanticClass.ORG ? GrammaticalNumber.UNKNOWN : GrammaticalNumber.SINGULAR,
        byForm == SemanticClass.UNKNOWN
            ? Names.ofThing(extent, latinWords)
            : NameParts.of("", extent));
  }

  /** Judgments and résumés say it outright after the name, as in 孙文，男，汉族. */
  private static Optional<Gender> statedGender(Analysis analysis, int last) {
    String word = analysis.lower(last + 2);
    return (word.equals("男") || word.equals("女"))
            && analysis.tag(last + 1).equals("PU")
            && analysis.tag(last + 3).equals("PU")
        ? Optional.of(word.equals("男") ? Gender.MALE : Gender.FEMALE)
        : Optional.empty();
  }

  private SemanticClass corrected(SemanticClass tagged, String name, EntityType type) {
    if (type == EntityType.PERSON) {
      return tagged == SemanticClass.UNKNOWN || Names.hasShapeOfPersons(name, gazetteer)
          ? SemanticClass.PER
          : tagged;
    }
    return tagged == SemanticClass.PER && type != EntityType.UNKNOWN
        ? SemanticClass.UNKNOWN
        : tagged;
  }

  private SemanticClass classOfName(Analysis analysis, int last, String extent) {
    SemanticClass tagged = NameTag.of(analysis.token(last).word()).kind();
    SemanticClass listed = gazetteer.entry(extent).asName();
    // A short name may end in any character by chance, as 周大川 and 孙中山 do.
    SemanticClass ofEnding =
        tagged == SemanticClass.PER || extent.length() < 2
            ? SemanticClass.UNKNOWN
            : Endings.classOf(extent);
    if (tagged == SemanticClass.PER || extent.indexOf('·') > 0) {
      return SemanticClass.PER;
    }
    if (ofEnding != SemanticClass.UNKNOWN
        && ofEnding != SemanticClass.PER
        && (extent.length() > 2 || listed == SemanticClass.UNKNOWN)) {
      return ofEnding;
    }
    if (tagged == SemanticClass.LOC) {
      return listed.isPlace() || listed == SemanticClass.ORG ? listed : SemanticClass.GPE;
    }
    return tagged == SemanticClass.ORG && listed != SemanticClass.GPE ? tagged : listed;
  }

  private Reference ofNoun(Analysis analysis, int first, int head, String extent) {
    // The treebanks cut suffixes such as 者 and 员 off their stems.
    boolean suffix =
        head > first
            && analysis.lower(head).length() == 1
            && !isInName(analysis, head - 1)
            && Set.of("NN", "VV", "JJ").contains(analysis.tag(head - 1));
    int headFirst = suffix ? head - 1 : head;
    String noun = withoutPlural(text(analysis, headFirst, head));
    SemanticClass semanticClass = extent.endsWith("们") ? SemanticClass.PER : classOfNoun(noun);
    Gender gender =
        semanticClass == SemanticClass.PER
            ? Nouns.gender(noun, gazetteer)
            : genderOf(semanticClass);
    if (gender == Gender.UNKNOWN
        && semanticClass == SemanticClass.PER
        && headFirst > first
        && analysis.lower(headFirst - 1).length() == 1) {
      gender = Nouns.gender(analysis.lower(headFirst - 1) + noun, gazetteer);
    }
    return new Reference(
        headFirst, noun, semanticClass, gender, Nouns.number(extent), NameParts.NONE);
  }

  private SemanticClass classOfNoun(String noun) {
    Entry entry = gazetteer.nearest(noun);
    // 市场 and 思路 end like places, but the dictionary knows that they are none.
    boolean listedAsOther =
        gazetteer.entry(noun).field() > 0 && entry.otherwise() == SemanticClass.UNKNOWN;
    SemanticClass ofEnding = Endings.classOf(noun);
    if (ofEnding != SemanticClass.UNKNOWN && (!listedAsOther || Endings.isListed(noun))) {
      return ofEnding;
    }
    if (!entry.is(Entry.Flag.COMMON) && noun.length() > 1) {
      SemanticClass ofSuffix = gazetteer.ending(noun).asNoun();
      return ofSuffix != SemanticClass.UNKNOWN
          ? ofSuffix
          : gazetteer.entry(noun.substring(noun.length() - 1)).asNoun();
    }
    return entry.otherwise();
  }

  private static Gender genderOf(SemanticClass semanticClass) {
    return semanticClass == SemanticClass.UNKNOWN ? Gender.UNKNOWN : Gender.NEUTER;
  }

  private static Wording wording(
      Analysis analysis, int first, int last, int head, String extent, Reference reference) {
    List<String> modifiers = new ArrayList<>(0);
    List<String> content = new ArrayList<>(1);
    List<String> names = new ArrayList<>(0);
    List<String> numbers = new ArrayList<>(0);
    for (int i = first; i <= last; i++) {
      String word = analysis.lower(i);
      String tag = analysis.tag(i);
      if (CONTENT_TAGS.contains(tag)) {
        content.add(word);
      }
      if (tag.equals("CD")) {
        numbers.add(word);
      } else if (i < reference.headFirst && (CONTENT_TAGS.contains(tag) || tag.equals("PN"))) {
        modifiers.add(word);
      }
      if (!tag.equals("PU") && (isInName(analysis, i) || tag.equals("NR") || tag.equals("FW"))) {
        names.add(word);
      }
    }
    NameParts name = reference.name;
    boolean person = reference.semanticClass == SemanticClass.PER && !name.lastName().isEmpty();
    return new Wording(
        extent,
        text(analysis, first, head),
        reference.headPhrase,
        person ? name.lastName() : analysis.lower(head),
        person ? name.lastName() : withoutPlural(analysis.lower(head)),
        modifiers,
        content,
        person
            ? Stream.of(name.firstName(), name.lastName()).filter(part -> !part.isEmpty()).toList()
            : names,
        numbers);
  }

  private static String withoutPlural(String noun) {
    return noun.length() > 1 && noun.endsWith("们") ? noun.substring(0, noun.length() - 1) : noun;
  }

  private static boolean isInName(Analysis analysis, int token) {
    return NameTag.of(analysis.token(token).word()) != NameTag.NONE;
  }

  private static boolean isInOneName(Analysis analysis, int first, int last) {
    return IntStream.rangeClosed(first + 1, last)
        .allMatch(i -> NameTag.of(analysis.token(i).word()).continues());
  }

  private static String label(SemanticClass semanticClass) {
    return semanticClass == SemanticClass.UNKNOWN ? "" : semanticClass.name();
  }

  private static String text(Analysis analysis, int first, int last) {
    return first == last
        ? analysis.lower(first)
        : CodePoints.bounded(
            IntStream.rangeClosed(first, last)
                .mapToObj(analysis::lower)
                .collect(Collectors.joining()));
  }
}
