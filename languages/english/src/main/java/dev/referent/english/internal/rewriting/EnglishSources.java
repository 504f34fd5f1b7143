package dev.referent.english.internal.rewriting;

import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.languages.internal.rewriting.Source;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts an English mention down to its bare name or description. */
final class EnglishSources {
  private static final int LONGEST_COMPLEMENT = 5;
  private static final int LONGEST_COPY = 16;
  private static final Set<String> ASIDES = Set.of(",", "(", "[", "--", ":", ";");
  private static final Set<String> CLAUSES =
      Set.of("acl", "acl:relcl", "appos", "parataxis", "advcl", "dep");
  private static final Pattern NAMES_NOBODY =
      Pattern.compile(
          "every|each|no|any|either|neither|which|what|whose|such|few|most|(?:some|any|every|no)(?:one|body|thing)|s?hes|theyre|im");

  private final Analysis analysis;
  private final Language language;
  private final Structure structure;

  EnglishSources(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    this.structure = structure;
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
        || namesNobody(mention)
        || analysis.tag(mention.head()).startsWith("VB")
        || isClause(mention)) {
      return Optional.empty();
    }
    int last =
        mention.coordinated()
            ? trimmed(mention, mention.last())
            : endOfWord(mention, descriptionEnd(mention));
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

  /** "All the cooks" are certain ones, but "all cooks" and "neither Ann nor Bo" are not. */
  private boolean namesNobody(Phrase mention) {
    String first = analysis.lower(mention.first());
    String second = analysis.tag(mention.first() + 1);
    return NAMES_NOBODY.matcher(first).matches()
        || (first.equals("all") && !second.matches("DT|PRP.|CD"))
        || (first.equals("many") && second.matches("DT|IN"))
        || (mention.coordinated()
            && IntStream.range(mention.first(), mention.last())
                .anyMatch(i -> analysis.lower(i).equals("nor")));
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

  private Source ofName(Phrase name, Span mention) {
    int first = startOfName(name);
    int last = endOfWord(name, name.headLast());
    // A number that ends the mention counts nothing after it, wherever the parser hangs it.
    if (last < name.last()
        && (analysis.tag(last + 1).equals("CD") || analysis.lower(last + 1).equals("i"))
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

  /** With the words that it cannot do without in a sentence. */
  private int startOfName(Phrase name) {
    int start = language.nameStart(analysis, name);
    Word opening = analysis.token(start).word();
    boolean ordinary = !opening.sense().isEmpty() && !name.agreement().personal();
    boolean individual = !name.name().title().isEmpty() || !name.name().firstName().isEmpty();
    if (start > name.first()
        && analysis.tag(start - 1).matches("POS|PRP.")
        && (ordinary || language.isTitle(analysis, name))) {
      return name.first();
    }
    if (start == name.first() + 1
        && analysis.lower(name.first()).matches("an?|another|some")
        && !(name.isPersonsName() && individual)) {
      return name.first();
    }
    int first = start;
    boolean article = !name.agreement().personal() || analysis.lower(first - 1).equals("the");
    for (int i = name.first(); article && start <= name.headFirst() && i < start; i++) {
      // "The old Norvik Mill" gives "the old Norvik Mill", since a copy is one stretch of text.
      if (analysis.lower(i).equals("the") && (i + 1 == start || analysis.tag(i + 1).equals("JJ"))) {
        first = i;
      }
    }
    return first;
  }

  /** "B-29" is several tokens, and a copy has all or none of them. */
  private int endOfWord(Phrase mention, int last) {
    int end = last;
    while (end + 1 < mention.last()
        && analysis.lower(end + 1).equals("-")
        && analysis.token(end).span().end() + 1 == analysis.token(end + 2).span().start()) {
      end += 2;
    }
    return end;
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
