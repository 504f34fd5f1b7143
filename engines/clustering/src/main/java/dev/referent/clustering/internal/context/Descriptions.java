package dev.referent.clustering.internal.context;

import dev.referent.chinese.internal.distance.Constructions;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Phrase;
import java.util.regex.Pattern;

/**
 * Says what a title, a predicate or a definite noun phrase describes. Each gives -1 for nothing.
 */
final class Descriptions {
  private static final int NEIGHBOURS = 4;
  private static final Pattern POINTS_TO_A_DATE = Pattern.compile("[当同该是这那]一?[年天日月晚]");
  private static final Pattern OWN = Pattern.compile("[本我][国市省校院社台]");

  private final Scene scene;
  private final Chains chains;
  private final Salience salience;

  Descriptions(Scene scene, Chains chains, Salience salience) {
    this.scene = scene;
    this.chains = chains;
    this.salience = salience;
  }

  /** The title before this name, or the phrase that these brackets gloss. */
  int titleOf(int mention) {
    for (int other = mention - 1;
        !scene.isNested(mention) && other >= Math.max(0, mention - NEIGHBOURS);
        other--) {
      Constructions.Tie tie =
          scene.isNested(other)
              ? Constructions.Tie.NONE
              : Constructions.of(scene.pair(other, mention));
      boolean dated = scene.is(other, SemanticClass.DATE) != scene.is(mention, SemanticClass.DATE);
      if (!dated
          && tie == Constructions.Tie.TITLE
          && (scene.isOfLikeClass(other, mention)
              || scene.is(other, SemanticClass.PER)
              || scene.is(other, SemanticClass.ORG))) {
        return other;
      }
      if (!dated
          && tie == Constructions.Tie.BRACKETS
          && (scene.isOfLikeClass(other, mention)
              || scene.analysis().lower(scene.phrase(mention).last()).matches("[a-z]+"))) {
        return other;
      }
    }
    return -1;
  }

  int subjectOf(int mention) {
    Phrase phrase = scene.phrase(mention);
    int copula =
        phrase.isPronoun() || scene.isNested(mention) || scene.is(mention, SemanticClass.DATE)
            ? -1
            : Constructions.copulaBefore(scene.analysis(), phrase);
    return copula < 0
        ? -1
        : salience.subjectBefore(
            mention,
            copula,
            candidate ->
                !scene.isNested(candidate)
                    && scene.isOfLikeClass(chains.description(candidate), mention));
  }

  int antecedentOf(int mention) {
    Phrase phrase = scene.phrase(mention);
    String words = phrase.wording().extent();
    if (POINTS_TO_A_DATE.matcher(words).matches()) {
      String unit = words.endsWith("年") ? "年" : words.endsWith("月") ? "月" : "日";
      return salience.nearest(
          mention,
          candidate ->
              scene.is(candidate, SemanticClass.DATE)
                  && scene.phrase(candidate).wording().extent().endsWith(unit));
    }
    if (phrase.kind() != MentionKind.NOMINAL || phrase.coordinated() || words.isEmpty()) {
      return -1;
    }
    String noun = phrase.wording().headLemma();
    if (phrase.determiner() == Phrase.Determiner.DEMONSTRATIVE || OWN.matcher(words).matches()) {
      String ending = words.substring(words.length() - 1);
      int sameNoun =
          salience.best(
              mention,
              candidate ->
                  isCandidate(candidate, mention)
                      && scene
                          .phrase(candidate)
                          .wording()
                          .extent()
                          .endsWith(
                              noun.length() > 1 && noun.length() < words.length() ? noun : ending));
      return sameNoun >= 0
          ? sameNoun
          : salience.best(
              mention,
              candidate ->
                  isCandidate(candidate, mention)
                      && !phrase.listedType().isEmpty()
                      && scene.phrase(candidate).listedType().equals(phrase.listedType()));
    }
    boolean bare =
        phrase.headFirst() == phrase.first()
            && words.length() > 1
            && !scene.analysis().tag(phrase.first() - 1).equals("DEG");
    boolean title = mention + 1 < scene.size() && titleOf(mention + 1) == mention;
    if (!bare || title) {
      return -1;
    }
    return salience.nearest(
        mention,
        candidate ->
            isCandidate(candidate, mention)
                && scene.phrase(candidate).wording().extent().endsWith(noun));
  }

  private boolean isCandidate(int candidate, int mention) {
    Phrase phrase = scene.phrase(candidate);
    return !phrase.isPronoun()
        && phrase.agreement().numberMatch(scene.phrase(mention).agreement()) != Agreement.Match.NO;
  }
}
