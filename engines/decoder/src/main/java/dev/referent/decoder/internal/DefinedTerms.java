package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues.Definition;
import dev.referent.core.internal.analysis.Cues.Form;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.engine.Interruption;
import dev.referent.core.internal.result.EntityNames;
import dev.referent.core.internal.result.LinkedMention;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives each use of a term to what the text defines it as, as places for {@link Regrouping}. */
final class DefinedTerms {
  private static final int LONGEST_PHRASE = 40;
  private static final int LONGEST_TERM = 8;
  private static final Pattern MARKS =
      Pattern.compile("[\\p{Pi}\\p{Pf}\\p{Ps}\\p{Pe}\"'*_\\s\\p{Z}]");

  private final Language language;
  private final Analysis analysis;
  private final List<LinkedMention> mentions;
  private final Heads heads;

  private DefinedTerms(Language language, Analysis analysis, List<LinkedMention> mentions) {
    this.language = language;
    this.analysis = analysis;
    this.mentions = mentions;
    heads = new Heads(mentions);
  }

  static int[] places(Language language, Analysis analysis, List<LinkedMention> mentions) {
    List<Definition> definitions = language.cues().definitions(analysis.document().text());
    return definitions.isEmpty() || mentions.isEmpty()
        ? Regrouping.noPlaces(mentions)
        : new DefinedTerms(language, analysis, mentions).places(definitions);
  }

  private int[] places(List<Definition> definitions) {
    Map<String, Integer> meanings = meanings(definitions);
    int[] firsts = Regrouping.firsts(mentions);
    int[] places = Regrouping.noPlaces(mentions);
    // Two parties that the engine merged come apart, and two terms for one name stay together.
    Map<String, Integer> byName = new HashMap<>();
    for (int named : meanings.values().stream().sorted().toList()) {
      places[named] = byName.computeIfAbsent(phrase(named).wording().extent(), unseen -> named);
      if (places[firsts[named]] == Regrouping.UNPLACED) {
        places[firsts[named]] = places[named];
      }
    }
    List<Integer> uses = heads.in(0, analysis.size());
    for (int use : uses) {
      Integer named = meanings.get(asTerm(use));
      if (named != null
          && !mentions.get(named).span().contains(mentions.get(use).span())
          && (heads.isFound(use) || !head(use).relation().matches("compound.*|flat.*"))) {
        places[use] = places[named];
      }
    }
    // A term whose meaning was not found is still not the party that another term names.
    Map<String, Integer> unknown = new HashMap<>();
    definitions.stream()
        .filter(
            each -> each.form() != Form.INITIALS && !meanings.containsKey(unmarked(each.term())))
        .forEach(
            each -> unknown.putIfAbsent(unmarked(each.term()), places.length + unknown.size()));
    Set<Integer> taken = new HashSet<>();
    IntStream.range(0, places.length)
        .filter(i -> places[i] != Regrouping.UNPLACED)
        .forEach(i -> taken.add(firsts[i]));
    for (int use : uses) {
      if (places[use] == Regrouping.UNPLACED && taken.contains(firsts[use])) {
        places[use] = unknown.getOrDefault(asTerm(use), Regrouping.UNPLACED);
      }
    }
    return places;
  }

  /** A term that is defined as two things, as with several defendants, is left to the scores. */
  private Map<String, Integer> meanings(List<Definition> definitions) {
    Map<String, Integer> meanings = new HashMap<>();
    Set<String> ambiguous = new HashSet<>();
    for (Definition definition : definitions) {
      Interruption.check();
      int named =
          switch (definition.form()) {
            case LABEL -> nameAfter(definition);
            case TITLE -> bearer(definition);
            case ASIDE, INITIALS -> phraseBefore(definition);
          };
      String term = unmarked(definition.term());
      Integer earlier = named < 0 ? null : meanings.putIfAbsent(term, named);
      if (earlier != null
          && !phrase(earlier).wording().headPhrase().equals(phrase(named).wording().headPhrase())) {
        ambiguous.add(term);
      }
    }
    meanings.keySet().removeAll(ambiguous);
    return meanings;
  }

  /** Only a name that no word follows, since a party's label may also open what the party says. */
  private int nameAfter(Definition definition) {
    String text = analysis.document().text();
    int first = analysis.firstTokenOf(new Span(definition.edge(), definition.edge()));
    return heads.in(first, first + LONGEST_PHRASE).stream()
        .filter(each -> phrase(each).first() == first && phrase(each).isName())
        .filter(
            each -> {
              int end = mentions.get(each).span().end();
              return end == text.length() || !Character.isLetter(text.codePointAt(end));
            })
        .max(Comparator.comparingInt(each -> phrase(each).last()))
        .orElse(-1);
  }

  /** The named person or body that follows the term at once. */
  private int bearer(Definition definition) {
    int first = analysis.firstTokenOf(new Span(definition.edge(), definition.edge()));
    return heads.in(first, first + LONGEST_PHRASE).stream()
        .filter(
            each ->
                heads.isFound(each)
                    && mentions.get(each).span().start() == definition.edge()
                    && phrase(each).isName())
        .filter(
            each ->
                isParty(
                    MentionTypes.of(
                        language, analysis, phrase(each), mentions.get(each).subtype())))
        .max(Comparator.comparingInt(each -> phrase(each).last()))
        .orElse(-1);
  }

  private int phraseBefore(Definition definition) {
    int bracket = analysis.firstTokenOf(new Span(definition.edge(), definition.edge()));
    int last =
        bracket > 0 && MARKS.matcher(analysis.lower(bracket - 1)).matches()
            ? bracket - 2
            : bracket - 1;
    List<Integer> ending =
        heads.in(bracket - LONGEST_PHRASE, bracket).stream()
            .filter(
                each ->
                    phrase(each).last() < bracket
                        ? phrase(each).last() >= last
                        : phrase(each).headLast() >= last)
            .filter(each -> !phrase(each).isPronoun())
            .sorted(Comparator.reverseOrder())
            .toList();
    String term = unmarked(definition.term());
    for (int innermost : ending) {
      if (isShortFor(term, innermost, definition.form())) {
        return innermost;
      }
    }
    if (definition.form() == Form.INITIALS) {
      return -1;
    }
    List<Integer> possible =
        ending.stream()
            .filter(each -> ending.size() == 1 || heads.isFound(each))
            .map(
                each ->
                    head(each).relation().equals("appos") ? heads.at(head(each).parent()) : each)
            .filter(each -> each >= 0 && !isAddress(each))
            .distinct()
            .toList();
    boolean party = isParty(analysis.token(Math.max(0, analysis.lastTokenOf(definition.term()))));
    List<Integer> fitting =
        possible.stream()
            .filter(each -> isParty(head(each)) == party || (!party && possible.size() == 1))
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : -1;
  }

  private boolean isShortFor(String term, int mention, Form form) {
    Phrase phrase = phrase(mention);
    String letters = language.plain(term).replaceAll("[.&]", "");
    int matched = 0;
    for (int i = phrase.first(); i <= phrase.last() && matched < letters.length(); i++) {
      matched += analysis.lower(i).startsWith(letters.substring(matched, matched + 1)) ? 1 : 0;
    }
    String words = unmarked(mentions.get(mention).span());
    return matched == letters.length()
        || (form == Form.ASIDE
            && (language.plain(words).contains(language.plain(term))
                || EntityNames.abbreviates(term, words)));
  }

  /** In "Talo Ltd, with offices in Faro (the "Buyer")" the buyer is not Faro. */
  private boolean isAddress(int mention) {
    return head(mention).relation().matches("nmod|obl|appos|conj")
        && phrase(mention).isName()
        && typeOf(head(mention)) == EntityType.PLACE;
  }

  private boolean isParty(Token head) {
    return isParty(typeOf(head));
  }

  private static boolean isParty(EntityType type) {
    return type == EntityType.PERSON || type == EntityType.ORGANIZATION;
  }

  private EntityType typeOf(Token head) {
    return language.typeOf(head.semanticClass()).orElse(EntityType.UNKNOWN);
  }

  /** Its words without an article or a possessive mark. */
  private String asTerm(int mention) {
    Phrase phrase = phrase(mention);
    Span span = mentions.get(mention).span();
    if (phrase.last() - phrase.first() > LONGEST_TERM) {
      return "";
    }
    boolean marked =
        phrase.last() > phrase.head() && analysis.token(phrase.last()).relation().equals("case");
    int start =
        phrase.determiner() == Phrase.Determiner.DEFINITE
            ? analysis.token(phrase.first()).span().end()
            : span.start();
    int end = marked ? analysis.token(phrase.last()).span().start() : span.end();
    return unmarked(new Span(start, Math.max(start, end)));
  }

  private String unmarked(Span span) {
    return MARKS
        .matcher(analysis.document().text().substring(span.start(), span.end()))
        .replaceAll("");
  }

  private Phrase phrase(int mention) {
    return mentions.get(mention).phrase();
  }

  private Token head(int mention) {
    return analysis.token(phrase(mention).head());
  }
}
