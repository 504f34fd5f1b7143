package dev.referent.english.internal.rewriting;

import dev.referent.core.Edit;
import dev.referent.core.Gender;
import dev.referent.core.MentionKind;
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
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  private static final Map<String, String> THIRD_PERSON =
      Map.of(
          "am", "is", "are", "is", "'m", "'s", "'re", "'s", "were", "was", "have", "has", "'ve",
          "'s", "ai", "ai");

  private final Language language;
  private final Analysis analysis;
  private final EnglishSources sources;

  public EnglishGrammar(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    sources = new EnglishSources(language, structure, analysis);
  }

  @Override
  public Optional<Source> source(Phrase mention, Span span) {
    return sources.of(mention, span);
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    return sources.naming(source, inner);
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
                && !(doubtful && analysis.token(head).relation().equals("expl"))
            : isBareDescription(mention);
    return fits ? Optional.of(analysis.span(mention.first(), head)) : Optional.empty();
  }

  @Override
  public List<Edit> replace(Phrase mention, Span span, Naming naming, int entity) {
    String words =
        mention.pronoun().use() == Pronoun.Use.POSSESSIVE
            ? possessive(analysis, naming)
            : naming.words();
    if (naming.ordinaryStart() && startsWithCapital(mention.first())) {
      int rest = words.offsetByCodePoints(0, 1);
      words = words.substring(0, rest).toUpperCase(Locale.ROOT) + words.substring(rest);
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
    Edit own = new Edit(span, words, entity);
    if (mention.pronoun().isSpeakerOrHearer()) {
      return unparsedSubject || clause.stream().anyMatch(this::isOwnReflexive)
          ? List.of()
          : Stream.concat(
                  Stream.of(own),
                  verbs.stream().flatMap(verb -> inThirdPerson(verb, entity).stream()))
              .toList();
    }
    boolean plural =
        mention.isPronoun()
            ? mention.pronoun().base().equals("they")
            : analysis.tag(mention.head()).equals("NNS");
    return plural == isPlural(analysis, naming) || (verbs.isEmpty() && !unparsedSubject)
        ? List.of(own)
        : List.of();
  }

  static String possessive(Analysis analysis, Naming naming) {
    Source source = naming.source();
    String words = naming.words();
    boolean pluralInS =
        source != null
            && analysis.tag(source.last()).matches("NNP?S")
            && words.endsWith("s")
            && !isOnePerson(source, analysis);
    return words.matches(".*(?:['’]s|s['’])") ? words : words + (pluralInS ? "'" : "'s");
  }

  /** "The United States" and "General Motors" take singular verbs. */
  private static boolean isPlural(Analysis analysis, Naming naming) {
    Source source = naming.source();
    return source != null
        && (source.phrase().coordinated()
            || (analysis.tag(source.phrase().head()).matches("NNP?S")
                && !isOnePerson(source, analysis)
                && !source.phrase().listedType().matches("geo-political|organization"))
            || analysis.tag(source.phrase().head()).equals("NNS"));
  }

  /** A tagger can take "Tomas" for a plural, but a family has an article. */
  private static boolean isOnePerson(Source source, Analysis analysis) {
    return source.rank() == Source.Rank.NAME && !analysis.lower(source.first()).equals("the");
  }

  private boolean isBareDescription(Phrase mention) {
    boolean definite =
        mention.determiner() == Phrase.Determiner.DEFINITE
            || mention.determiner() == Phrase.Determiner.DEMONSTRATIVE;
    boolean endsInHead =
        mention.last() == mention.head()
            || (mention.last() == mention.head() + 1 && analysis.tag(mention.last()).equals("POS"));
    return mention.kind() == MentionKind.NOMINAL
        && definite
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

  private boolean startsWithCapital(int token) {
    Token word = analysis.token(token);
    return word.word().isCapitalized()
        && (!word.lower().equals("i") || token == analysis.sentenceStart(word.sentence()));
  }

  private Optional<Edit> inThirdPerson(int verb, int entity) {
    Span span = analysis.token(verb).span();
    String typed = analysis.document().text().substring(span.start(), span.end());
    String lower = analysis.lower(verb);
    if (analysis.tag(verb).equals("VBZ") || lower.equals("was")) {
      return Optional.empty();
    }
    String form =
        THIRD_PERSON.getOrDefault(
            lower,
            lower.matches(".*(?:[sxzo]|[cs]h)")
                ? lower + "es"
                : lower.matches(".*[^aeiou]y")
                    ? lower.substring(0, lower.length() - 1) + "ies"
                    : lower + "s");
    boolean keepsFirst = form.charAt(0) == lower.charAt(0);
    String first =
        keepsFirst
            ? typed.substring(0, 1)
            : Character.isUpperCase(typed.charAt(0))
                ? form.substring(0, 1).toUpperCase(Locale.ROOT)
                : form.substring(0, 1);
    return Optional.of(new Edit(span, first + form.substring(1), entity));
  }
}
