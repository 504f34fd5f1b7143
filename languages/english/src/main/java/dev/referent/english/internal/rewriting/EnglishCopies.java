package dev.referent.english.internal.rewriting;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Structure;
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
import org.jspecify.annotations.Nullable;

/** Spells out an English name or description so that it can stand in another place. */
final class EnglishCopies {
  private static final Pattern KEEPS_ITS_STOP = Pattern.compile("\\p{Lu}\\.");
  private static final Pattern QUANTITY =
      Pattern.compile("lots?|couple|number|bunch|handful|plenty|dozens|hundreds|thousands");
  private static final Map<String, String> MADE_DEFINITE =
      Map.of("a", "the", "an", "the", "some", "the", "another", "the other", "several", "the");

  private final Analysis analysis;
  private final Language language;
  private final Structure structure;
  private @Nullable Set<String> insideSentences;

  EnglishCopies(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    this.structure = structure;
  }

  Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    StringBuilder words = new StringBuilder();
    boolean ordinaryStart = isOrdinary(source.first(), source);
    int counted = afterQuantity(source);
    words.append(
        counted > source.first() && !analysis.tag(counted).matches("DT|PRP.") ? "the" : "");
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
                ? nested.get().words() + EnglishGrammar.possessiveMark(analysis, nested.get())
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

  /** "A lot of tourists" and "too many tourists" are "the tourists" from then on. */
  private int afterQuantity(Source source) {
    int start = source.first();
    while (source.rank() != Source.Rank.NAME
        && start < source.phrase().head()
        && isQuantifier(start)) {
      start++;
    }
    if (start > source.first()) {
      return analysis.lower(start).equals("one") ? start + 1 : start;
    }
    int noun = source.first() + (analysis.lower(source.first()).equals("a") ? 1 : 0);
    return source.rank() == Source.Rank.INDEFINITE
            && noun + 1 < source.last()
            && QUANTITY.matcher(analysis.lower(noun)).matches()
            && analysis.lower(noun + 1).equals("of")
            && !analysis.tag(noun + 2).matches("DT|PRP.?")
        ? noun + 2
        : source.first();
  }

  /** Not the "more" of "more useful tools", nor the "only" of "only children". */
  private boolean isQuantifier(int token) {
    String next = analysis.lower(token + 1);
    return switch (analysis.lower(token)) {
      case "too", "so" -> next.equals("many");
      case "just", "only" -> analysis.tag(token + 1).equals("CD");
      case "more", "enough" -> analysis.tag(token + 1).startsWith("NN");
      case "many" -> !next.matches("of|an?|more");
      case "all" -> analysis.tag(token + 1).matches("DT|PRP.|CD");
      default -> false;
    };
  }

  private String opening(int token, String word, Source source) {
    String lower = isOrdinary(token, source) ? word.toLowerCase(Locale.ROOT) : word;
    boolean counted =
        source.rank() == Source.Rank.INDEFINITE
            && token == source.first()
            && analysis.tag(token).equals("CD")
            && !analysis.tag(token + 1).equals("DT");
    return counted
        ? (lower.equals("one") ? "the" : "the " + lower)
        : source.rank() == Source.Rank.NAME
                && token == source.first()
                && token >= source.phrase().headFirst()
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
        && !opensAName(token, source)
        && (opensSentence || !analysis.token(token).word().isCapitalized());
  }

  /** As "Upper" does in "Upper Sallow", and any capital does in a title in quotation marks. */
  private boolean opensAName(int token, Source source) {
    boolean quoted =
        analysis.lower(source.first() - 1).equals("\"")
            && analysis.lower(source.last() + 1).equals("\"");
    return analysis.token(token).word().isCapitalized()
        && !analysis.tag(token).matches("DT|PRP.")
        && (quoted
            || (source.rank() == Source.Rank.NAME
                && token < source.last()
                && token >= language.nameStart(analysis, source.phrase())
                && !source.phrase().agreement().personal()));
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
            ? !insideSentences().contains(word.lower())
                && (unknown || insideSentences().contains(word.form()))
            : unknown && analysis.tag(token).equals("NN"));
  }

  /** The spellings of the words that follow another in their sentence. */
  private Set<String> insideSentences() {
    if (insideSentences == null) {
      insideSentences = new HashSet<>();
      for (int i = 1; i < analysis.size(); i++) {
        if (analysis.token(i - 1).sentence() == analysis.token(i).sentence()
            && !analysis.lower(i - 1).isEmpty()
            && Character.isLetter(analysis.lower(i - 1).codePointAt(0))) {
          insideSentences.add(analysis.token(i).word().form());
        }
      }
    }
    return insideSentences;
  }
}
