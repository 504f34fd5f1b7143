package dev.referent.english.internal.rewriting;

import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts an English mention down to its bare name or description, and spells that out. */
final class EnglishSources {
  private static final int LONGEST_COMPLEMENT = 5;
  private static final int LONGEST_COPY = 16;
  private static final Set<String> ASIDES = Set.of(",", "(", "[", "--", ":", ";");
  private static final Set<String> CLAUSES =
      Set.of("acl", "acl:relcl", "appos", "parataxis", "advcl", "dep");
  private static final Pattern NAMES_NOBODY =
      Pattern.compile(
          "every|each|no|any|either|neither|which|what|whose|such|few|many|most|all|(?:some|any|every|no)(?:one|body|thing)|s?hes|theyre|im");

  private static final Pattern KEEPS_ITS_STOP = Pattern.compile("\\p{Lu}\\.");
  private static final Pattern QUANTITY =
      Pattern.compile("lots?|couple|number|bunch|handful|plenty|dozens|hundreds|thousands");
  private static final Map<String, String> MADE_DEFINITE =
      Map.of("a", "the", "an", "the", "some", "the", "another", "the other", "several", "the");

  private final Analysis analysis;
  private final Language language;
  private final Structure structure;
  private final Set<String> insideSentences = new HashSet<>();

  EnglishSources(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    this.structure = structure;
    for (int i = 1; i < analysis.size(); i++) {
      if (analysis.token(i - 1).sentence() == analysis.token(i).sentence()
          && !analysis.lower(i - 1).isEmpty()
          && Character.isLetter(analysis.lower(i - 1).codePointAt(0))) {
        insideSentences.add(analysis.token(i).word().form());
      }
    }
  }

  Optional<Source> of(Phrase mention, Span span) {
    if (mention.isPronoun()) {
      return Optional.empty();
    }
    if (!mention.coordinated()
        && !analysis.tag(mention.head()).startsWith("NN")
        && !mention.isName()) {
      return mistagged(mention, span);
    }
    Optional<Phrase> name =
        mention.coordinated()
            ? Optional.empty()
            : mention.isName() ? Optional.of(mention) : nameInApposition(mention);
    if (name.isPresent()) {
      return name.map(found -> ofName(found, span));
    }
    if (isPredicative(mention)
        || NAMES_NOBODY.matcher(analysis.lower(mention.first())).matches()
        || analysis.tag(mention.head()).startsWith("VB")
        || isClause(mention)) {
      return Optional.empty();
    }
    int last = mention.coordinated() ? trimmed(mention, mention.last()) : descriptionEnd(mention);
    boolean named = mention.coordinated() && mention.isName();
    boolean definite =
        switch (mention.determiner()) {
          case DEFINITE, DEMONSTRATIVE, POSSESSIVE -> true;
          default -> false;
        };
    // A noun that only modifies another, as in "the pump handle", is no phrase of its own.
    return last - mention.first() >= LONGEST_COPY
            || (mention.determiner() == Phrase.Determiner.NONE
                && analysis.token(mention.head()).relation().equals("compound"))
        ? Optional.empty()
        : Optional.of(
            new Source(
                mention.first(),
                last,
                named ? Source.Rank.NAME : definite ? Source.Rank.DEFINITE : Source.Rank.INDEFINITE,
                mention,
                span));
  }

  /** Code is a name whatever its tag, and the word after an article ("the well") is a noun. */
  private Optional<Source> mistagged(Phrase mention, Span span) {
    int first = mention.first();
    int last = mention.last();
    boolean code = structure.code().nextClearBit(span.start()) >= span.end();
    boolean noun =
        last == first + 1
            && analysis.lower(first).equals("the")
            && !analysis.token(last).word().sense().isEmpty()
            && !analysis.lower(last).matches("same|other|first|second|last|next|one|two");
    return code || noun
        ? Optional.of(
            new Source(first, last, code ? Source.Rank.NAME : Source.Rank.DEFINITE, mention, span))
        : Optional.empty();
  }

  /**
   * Appositives count too: like "is a welder", they say something of an entity and do not name it.
   */
  boolean isPredicative(Phrase mention) {
    Token head = analysis.token(mention.head());
    return head.relation().equals("xcomp")
        || head.relation().equals("appos")
        || (Syntax.children(analysis, mention.head())
                .anyMatch(
                    child ->
                        analysis.token(child).relation().equals("cop")
                            || (analysis.lower(child).equals("as") && child < mention.head()))
            && !isAfterPreposition(mention)
            && !isInverted(mention));
  }

  /**
   * In "What is a kiln?", "Is a kiln hot?" and "Below is the kiln", the subject follows its verb.
   */
  private boolean isInverted(Phrase mention) {
    int verb = mention.first() - 1;
    return analysis.lower(verb).matches("is|are|was|were|'s")
        && Syntax.children(analysis, mention.head())
            .noneMatch(
                child ->
                    child < verb
                        && analysis.token(child).relation().matches("[nc]subj.*|expl")
                        && !analysis.tag(child).startsWith("W"));
  }

  /** The parser can take a short sentence for one noun phrase, with its last noun as the head. */
  private boolean isClause(Phrase mention) {
    return IntStream.range(mention.first(), mention.head())
        .dropWhile(i -> !analysis.token(i).relation().startsWith("nsubj"))
        .anyMatch(i -> analysis.tag(i).matches("VB[DZP]|MD"));
  }

  Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    StringBuilder words = new StringBuilder();
    boolean ordinaryStart = isOrdinary(source.first(), source);
    int counted = afterQuantity(source);
    words.append(counted > source.first() ? "the" : "");
    for (int i = counted; i <= source.last(); i++) {
      Span span = analysis.token(i).span();
      boolean spaced = i > source.first() && analysis.token(i - 1).span().end() < span.start();
      String word = source.wording(structure, span);
      if (word.isEmpty()
          || (structure.isVerbatim(span)
              && !structure.isVerbatim(analysis.token(source.phrase().head()).span()))) {
        words.append(spaced ? " " : "");
        continue;
      }
      Optional<Naming> nested = inner.apply(i);
      if (nested.isPresent()) {
        word =
            language.describe(analysis, i, i, i, null).pronoun().use() == Pronoun.Use.POSSESSIVE
                ? EnglishGrammar.possessive(analysis, nested.get())
                : nested.get().words();
        ordinaryStart = i == source.first() ? nested.get().ordinaryStart() : ordinaryStart;
      } else if (i == source.first() || analysis.tag(i - 1).equals("CC")) {
        word = opening(i, word, source);
      }
      words.append(spaced ? " " : "").append(word);
    }
    String plain = words.toString().replaceAll(" +", " ").strip();
    plain =
        plain.chars().filter(letter -> "\"“”".indexOf(letter) >= 0).count() % 2 == 0
            ? plain
            : plain.replaceAll("[\"“”]", "");
    boolean closingStop =
        plain.indexOf('.', plain.lastIndexOf(' ') + 1) == plain.length() - 1
            && !KEEPS_ITS_STOP.matcher(analysis.token(source.last()).word().form()).matches()
            && source.last() + 1 == analysis.sentenceEnd(analysis.token(source.last()).sentence());
    return new Naming(
        closingStop && plain.length() > 1 ? plain.substring(0, plain.length() - 1) : plain,
        ordinaryStart,
        source);
  }

  /** "A lot of tourists" are "the tourists" from then on. */
  private int afterQuantity(Source source) {
    int noun = source.first() + (analysis.lower(source.first()).equals("a") ? 1 : 0);
    return source.rank() == Source.Rank.INDEFINITE
            && noun + 1 < source.last()
            && QUANTITY.matcher(analysis.lower(noun)).matches()
            && analysis.lower(noun + 1).equals("of")
            && !analysis.tag(noun + 2).matches("DT|PRP.?")
        ? noun + 2
        : source.first();
  }

  private String opening(int token, String word, Source source) {
    String lower = isOrdinary(token, source) ? word.toLowerCase(Locale.ROOT) : word;
    boolean counted =
        source.rank() == Source.Rank.INDEFINITE
            && token == source.first()
            && analysis.tag(token).equals("CD");
    return counted
        ? (lower.equals("one") ? "the" : "the " + lower)
        : source.rank() == Source.Rank.NAME && token == source.first()
            ? lower
            : MADE_DEFINITE.getOrDefault(lower, lower);
  }

  /** A word whose capital, if it has one, comes only from its position. */
  private boolean isOrdinary(int token, Source source) {
    String form = analysis.token(token).word().form();
    boolean innerCapital =
        form.chars().skip(1).anyMatch(Character::isUpperCase) && !analysis.tag(token).equals("DT");
    boolean opensSentence =
        IntStream.range(analysis.sentenceStart(analysis.token(token).sentence()), token)
                .allMatch(i -> analysis.token(i).relation().equals("punct"))
            || analysis.lower(token - 1).matches("[\":]");
    return !innerCapital
        && !analysis.tag(token).startsWith("NNP")
        && !form.equals("I")
        && !(analysis.tag(token).equals("JJ") && Nationalities.has(form))
        && !keepsItsCase(token, source.phrase())
        && (opensSentence || !analysis.token(token).word().isCapitalized());
  }

  /**
   * A name that the tagger took for a common noun: no dictionary has it, or the document never
   * types it in lower case though it could.
   */
  private boolean keepsItsCase(int token, Phrase phrase) {
    Word word = analysis.token(token).word();
    boolean unknown =
        token == phrase.head()
            && word.sense().isEmpty()
            && phrase.wording().headLemma().equals(word.lower());
    // A person's role takes an article, unless it serves as a name: "Supplier shall deliver".
    if (phrase.first() == phrase.last()
        && phrase.agreement().personal()
        && analysis.tag(token).equals("NN")
        && word.isCapitalized()) {
      return true;
    }
    return analysis.tag(token).startsWith("NN")
        && (word.isCapitalized()
            ? !insideSentences.contains(word.lower())
                && (unknown || insideSentences.contains(word.form()))
            : unknown && analysis.tag(token).equals("NN"));
  }

  private Source ofName(Phrase name, Span mention) {
    int start = language.nameStart(analysis, name);
    int first = start;
    boolean article = !name.agreement().personal() || analysis.lower(first - 1).equals("the");
    for (int i = name.first(); article && start <= name.headFirst() && i < start; i++) {
      // "The old Norvik Mill" gives "the old Norvik Mill", since a copy is one stretch of text.
      if (analysis.lower(i).equals("the") && (i + 1 == start || analysis.tag(i + 1).equals("JJ"))) {
        first = i;
      }
    }
    int last = name.headLast();
    // A number that ends the mention counts nothing after it, wherever the parser hangs it.
    if (last < name.last()
        && analysis.tag(last + 1).equals("CD")
        && (last + 1 == name.last()
            || (analysis.token(last + 1).parent() >= name.headFirst()
                && analysis.token(last + 1).parent() <= last))) {
      last++;
    }
    // The 's of "McDonald's" is part of the name, since nothing is possessed.
    boolean ownMark =
        last < name.last()
            && analysis.tag(last + 1).equals("POS")
            && !analysis.token(name.head()).relation().equals("nmod:poss")
            && !analysis.tag(last + 2).matches("NN.*|JJ.*|CD|VB[GN]");
    return new Source(first, ownMark ? last + 1 : last, Source.Rank.NAME, name, mention);
  }

  private Optional<Phrase> nameInApposition(Phrase mention) {
    return Syntax.children(analysis, mention.head())
        .filter(
            child ->
                child > mention.head()
                    && child <= mention.last()
                    && analysis.tag(child).startsWith("NNP")
                    && analysis.token(child).relation().matches("appos|flat")
                    && !analysis.lower(child - 1).equals("("))
        .mapToObj(
            child ->
                language.describe(
                    analysis,
                    Math.max(mention.head() + 1, analysis.token(child).subtreeFirst()),
                    Math.min(mention.last(), analysis.token(child).subtreeLast()),
                    child,
                    MentionKind.NAME))
        .filter(name -> !name.coordinated())
        .findFirst();
  }

  /** The head, or else the end of a short complement such as "of Lisbon". */
  private int descriptionEnd(Phrase mention) {
    int end = mention.head();
    while (end < Math.min(mention.last(), mention.head() + LONGEST_COPY)
        && !ASIDES.contains(analysis.lower(end + 1))
        && !startsClause(end + 1, mention)) {
      end++;
    }
    return trimmed(
        mention,
        end - mention.head() <= LONGEST_COMPLEMENT
                || analysis.lower(mention.head() + 1).equals("of")
            ? end
            : mention.head());
  }

  private boolean startsClause(int token, Phrase mention) {
    return IntStream.range(
            token,
            Math.min(mention.last() + 1, analysis.sentenceEnd(analysis.token(token).sentence())))
        .anyMatch(
            i ->
                analysis.token(i).subtreeFirst() == token
                    && CLAUSES.contains(analysis.token(i).relation()));
  }

  private int trimmed(Phrase mention, int last) {
    int end = last;
    while (end > mention.head() && analysis.tag(end).matches("POS|[.,:]|IN")) {
      end--;
    }
    return end;
  }

  /** In "She is in the garden" the verb hangs from "garden" too. */
  private boolean isAfterPreposition(Phrase mention) {
    return Syntax.children(analysis, mention.head())
        .anyMatch(
            child ->
                child < mention.first()
                    && analysis.token(child).relation().equals("case")
                    && !analysis.lower(child).equals("as"));
  }
}
