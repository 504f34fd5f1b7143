package dev.referent.english.internal.rewriting;

import dev.referent.core.Edit;
import dev.referent.core.Gender;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.analysis.Token;
import dev.referent.english.internal.phrases.Pronouns;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a name in the place of an English pronoun. */
public final class EnglishGrammar implements Grammar {
  private static final Pattern AUXILIARY =
      Pattern.compile(
          "is|are|was|were|am|do|does|did|has|have|had|will|wo|would|can|ca|could|should|must");

  private static final Pattern HONORIFIC =
      Pattern.compile("majest(?:y|ies)|highness(?:es)?|excellency|holiness|lordship|ladyship");

  private final Language language;
  private final Analysis analysis;
  private final EnglishSources sources;
  private final EnglishCopies copies;

  public EnglishGrammar(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    sources = new EnglishSources(language, structure, analysis);
    copies = new EnglishCopies(language, structure, analysis);
  }

  @Override
  public Optional<Source> source(Phrase mention, Span span) {
    return isPointer(mention) ? Optional.empty() : sources.of(mention, span);
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    return copies.naming(source, inner);
  }

  @Override
  public Optional<String> listed(List<String> names) {
    int last = names.size() - 1;
    return Optional.of(String.join(", ", names.subList(0, last)) + " and " + names.get(last));
  }

  @Override
  public String annotation(String name) {
    return " [" + name + "]";
  }

  @Override
  public Optional<Span> replaceable(Phrase mention, boolean doubtful) {
    int head = mention.head();
    boolean fits =
        mention.isPronoun()
            ? mention.first() == mention.last()
                && Pronouns.isStandard(analysis.lower(head))
                && mention.pronoun().person() > 0
                && mention.pronoun().use() != Pronoun.Use.REFLEXIVE
                && !isInSetPhrase(head)
                && !isNameOrAcronym(head)
                && !lacksItsApostrophe(head)
                && !(doubtful && analysis.token(head).relation().equals("expl"))
            : isBareDescription(mention) || isPointer(mention);
    return fits ? Optional.of(analysis.span(mention.first(), head)) : Optional.empty();
  }

  @Override
  public List<Edit> replace(Phrase mention, Span span, Naming naming, int entity) {
    String name = startsWithCapital(mention.first()) ? naming.capitalized() : naming.words();
    String words =
        mention.pronoun().use() == Pronoun.Use.POSSESSIVE
                && !Her.isObject(language, analysis, mention.head())
            ? name + possessiveMark(analysis, naming)
            : name;
    if (isAmongCapitals(mention.head())) {
      words = words.toUpperCase(Locale.ROOT);
    }
    if (words.endsWith(".") && analysis.lower(mention.head() + 1).equals(".")) {
      words = words.substring(0, words.length() - 1);
    }
    List<Integer> clause = Syntax.clauseOf(analysis, mention.head());
    boolean unparsedSubject = clause.isEmpty() && isOnlyEverSubject(mention);
    List<Integer> verbs =
        clause.stream()
            .filter(
                token ->
                    analysis.tag(token).matches("VB[PZ]")
                        || analysis.lower(token).matches("was|were"))
            .toList();
    List<Edit> own = new ArrayList<>(List.of(new Edit(span, words, entity)));
    if (mention.isPronoun() && mention.pronoun().use() == Pronoun.Use.PLAIN) {
      Verbs.clitic(analysis, mention.head(), mention.pronoun().isSpeakerOrHearer(), entity)
          .ifPresent(own::add);
    }
    if (mention.pronoun().isSpeakerOrHearer()) {
      return unparsedSubject || clause.stream().anyMatch(this::isOwnReflexive)
          ? List.of()
          : Stream.concat(
                  own.stream(),
                  verbs.stream()
                      .flatMap(verb -> Verbs.inThirdPerson(analysis, verb, entity).stream()))
              .toList();
    }
    boolean plural =
        mention.isPronoun()
            ? mention.pronoun().base().equals("they")
            : analysis.tag(mention.head()).equals("NNS");
    return isPointer(mention)
            || plural == isPlural(analysis, naming)
            || (plural && couldBePlural(naming))
            || (mention.pronoun().base().equals("it") && naming.isName() && !naming.group())
            || (verbs.isEmpty() && !unparsedSubject)
        ? own
        : List.of();
  }

  static String possessiveMark(Analysis analysis, Naming naming) {
    Source source = naming.source();
    String words = naming.words();
    boolean pluralInS =
        source != null
            && analysis.tag(source.last()).matches("NNP?S")
            && words.endsWith("s")
            && (!isOnePerson(source, analysis)
                || (source.first() < source.last() && !source.phrase().agreement().personal()));
    return words.matches(".*(?:['’]s|s['’])") ? "" : pluralInS ? "'" : "'s";
  }

  /** "The United States" and "General Motors" take singular verbs. */
  private static boolean isPlural(Analysis analysis, Naming naming) {
    Source source = naming.source();
    return source == null
        ? naming.group()
        : (source.phrase().coordinated()
            || (analysis.tag(source.phrase().head()).matches("NNP?S")
                && !isOnePerson(source, analysis)
                && !source.phrase().listedType().matches("geo-political|organization"))
            || analysis.tag(source.phrase().head()).equals("NNS"));
  }

  /** A tagger takes a rare word in -s for a singular, and then its "they" knows better. */
  private boolean couldBePlural(Naming naming) {
    Source source = naming.source();
    return source != null
        && source.rank() != Source.Rank.NAME
        && analysis.lower(source.phrase().head()).matches(".*[^isu]s|police|people|cattle");
  }

  /** A tagger can take "Tomas" for a plural, but a family has an article. */
  private static boolean isOnePerson(Source source, Analysis analysis) {
    return source.rank() == Source.Rank.NAME && !analysis.lower(source.first()).equals("the");
  }

  private boolean isPointer(Phrase mention) {
    return language.cues().pointer(analysis, mention).picksOne();
  }

  private boolean isBareDescription(Phrase mention) {
    boolean definite =
        mention.determiner() == Phrase.Determiner.DEFINITE
            || mention.determiner() == Phrase.Determiner.DEMONSTRATIVE;
    boolean endsInHead =
        mention.last() == mention.head()
            || (mention.last() == mention.head() + 1 && analysis.tag(mention.last()).equals("POS"));
    return definite
        && endsInHead
        && analysis.tag(mention.head()).startsWith("NN")
        && !sources.isPredicative(mention)
        && Syntax.children(analysis, mention.head())
            .noneMatch(child -> analysis.token(child).relation().equals("appos"))
        && !analysis.tag(mention.head() + 1).startsWith("NN");
  }

  /** "He or she", "them all", "thank you", and the tag in "It leaks, doesn't it?". */
  private boolean isInSetPhrase(int pronoun) {
    int verb = analysis.lower(pronoun - 1).equals("n't") ? pronoun - 2 : pronoun - 1;
    boolean tag =
        AUXILIARY.matcher(analysis.lower(verb)).matches()
            && analysis.lower(verb - 1).equals(",")
            && analysis.lower(pronoun + 1).matches("[?.]|not");
    boolean eitherGender =
        IntStream.of(-1, 1)
            .anyMatch(
                way ->
                    analysis.lower(pronoun + way).matches("or|/")
                        && (analysis.lower(pronoun + 2 * way).equals("s")
                            || isHeOrShe(pronoun + 2 * way)));
    boolean quantified =
        analysis.lower(pronoun).matches("them|it|you")
            && analysis.lower(pronoun + 1).matches("all|both|guys");
    return tag
        || eitherGender
        || quantified
        || (analysis.lower(pronoun).equals("you")
            && (analysis.lower(pronoun - 1).equals("thank")
                || (analysis.lower(pronoun + 1).equals("know")
                    && analysis.lower(pronoun + 2).equals(","))));
  }

  /** Capitals that its place does not call for: "works in IT", "read It" and "His Majesty". */
  private boolean isNameOrAcronym(int pronoun) {
    Token token = analysis.token(pronoun);
    String form = token.word().form();
    if (token.lower().matches("his|her|their|your")
        && HONORIFIC.matcher(analysis.lower(pronoun + 1)).matches()) {
      return true;
    }
    if (form.length() == 1 || !token.word().isCapitalized() || isAmongCapitals(pronoun)) {
      return false;
    }
    return form.equals("IT")
        || (pronoun > analysis.sentenceStart(token.sentence())
            && analysis.token(pronoun - 1).word().form().matches("\\p{Ll}+")
            && analysis.lineBreaksBefore(pronoun) == 0
            && !token.relation().startsWith("nsubj"));
  }

  /** "Its not here" and "its a shame" have no noun that "its" could go with. */
  private boolean lacksItsApostrophe(int pronoun) {
    return analysis.lower(pronoun).equals("its")
        && analysis.lower(pronoun + 1).matches("an?|the|not|been|really|so|too|just|because");
  }

  /** "It" and "you" are objects too. */
  private boolean isOnlyEverSubject(Phrase mention) {
    Pronoun pronoun = mention.pronoun();
    return pronoun.base().equals(analysis.lower(mention.head()))
        && pronoun.person() != 2
        && mention.agreement().gender() != Gender.NEUTER;
  }

  private boolean isOwnReflexive(int token) {
    return Pronouns.typed(analysis.lower(token))
        .filter(pronoun -> pronoun.isSpeakerOrHearer() && pronoun.use() == Pronoun.Use.REFLEXIVE)
        .isPresent();
  }

  private boolean isHeOrShe(int token) {
    return Pronouns.typed(analysis.lower(token))
            .filter(pronoun -> pronoun.person() == 3)
            .isPresent()
        && language.describe(analysis, token, token, token, null).agreement().personal();
  }

  private boolean isAmongCapitals(int token) {
    int sentence = analysis.token(token).sentence();
    return analysis.lower(token).length() > 1
        && IntStream.range(analysis.sentenceStart(sentence), analysis.sentenceEnd(sentence))
            .allMatch(
                i -> analysis.token(i).word().form().chars().noneMatch(Character::isLowerCase));
  }

  private boolean startsWithCapital(int token) {
    Token word = analysis.token(token);
    return word.word().isCapitalized()
        && (!word.lower().equals("i") || token == analysis.sentenceStart(word.sentence()));
  }
}
