package dev.referent.pairwise.internal.features;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.Softmax;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;

/** What one mention looks like, which tells whether it refers back and how salient it is. */
final class MentionFeatures {
  private MentionFeatures() {}

  static void words(Discourse discourse, Markable mention, Features values) {
    Phrase phrase = mention.phrase();
    values.add("head", phrase.isName() ? "" : mention.wording().headWord());
    values.add(
        "first",
        phrase.first() == phrase.headFirst() ? "" : discourse.analysis().lower(phrase.first()));
    values.add("head tag", mention.head().tag(), mention.head().word().shape());
    values.add(
        "after head",
        phrase.headLast() == phrase.last() ? "" : discourse.analysis().tag(phrase.headLast() + 1));
    values.addRounded("length", phrase.last() - phrase.first(), 16);
  }

  static void context(Discourse discourse, Markable mention, Features values) {
    Analysis analysis = discourse.analysis();
    values.add("before", analysis.lower(mention.phrase().first() - 1));
    values.add("after", analysis.lower(mention.phrase().last() + 1));
    values.addIf(mention.quotation() >= 0, "quoted");
    values.addIf(!mention.speaker().isEmpty(), "has a speaker");
    values.addIf(mention.phrase().speaks(), "speaks");
  }

  static void role(Discourse discourse, Markable mention, Features values) {
    Token head = mention.head();
    values.add(head.relation());
    if (head.parent() >= 0) {
      Token governor = discourse.analysis().token(head.parent());
      values.add(head.relation(), "under", governor.relation());
      values.add("governor", governor.tag());
    }
  }

  static void attributes(Discourse discourse, Markable mention, Features values) {
    Phrase phrase = mention.phrase();
    values.add("form", mention.form());
    values.add("determiner", phrase.determiner().name());
    values.add(phrase.agreement().gender().name(), phrase.agreement().number().name());
    values.add("class", mention.head().semanticClass());
    values.add("listed as", phrase.listedType());
    values.add("sense", phrase.kind() == MentionKind.NOMINAL ? mention.head().word().sense() : "");
    values.addIf(phrase.coordinated(), "list");
  }

  static void novelty(Discourse discourse, Markable mention, Features values) {
    values.addRounded("sentence", mention.sentence(), 4);
    if (!mention.isPronoun()) {
      values.add(
          discourse.extentOccursEarlier(mention)
              ? "same words before"
              : discourse.headOccursEarlier(mention) ? "same head before" : "new head");
      values.addRounded("uses of the head", discourse.mentionsWithSameHead(mention), 8);
    }
  }

  static void confidence(Discourse discourse, Markable mention, Features values) {
    if (!discourse.mentionsGiven()) {
      values.add("log odds", (int) Math.round(Math.min(4, Softmax.logOdds(mention.confidence()))));
    }
  }
}
