package dev.referent.pairwise.internal.features;

import dev.referent.core.Gender;
import dev.referent.core.MentionKind;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.decoder.internal.EntityState;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import org.jspecify.annotations.Nullable;

/** How a mention fits the whole entity that its candidate antecedent already belongs to. */
final class EntityFeatures {
  private EntityFeatures() {}

  static void salience(Pair pair, Features values) {
    EntityState<Markable> entity = pair.entity();
    if (entity.size() > 1) {
      values.addRounded(
          entity.latest().index() == pair.antecedent().index() ? "latest of" : "older of",
          entity.size(),
          16);
      values.addRounded(
          "last seen", Math.abs(pair.anaphor().sentence() - entity.latest().sentence()), 8);
      values.addIf(
          entity.latest().phrase().contains(pair.anaphor().phrase()), "encloses the anaphor");
    }
  }

  static void agreement(Pair pair, Features values) {
    EntityState<Markable> entity = pair.entity();
    if (entity.size() == 1) {
      return;
    }
    Markable anaphor = pair.anaphor();
    Agreement agreement = anaphor.phrase().agreement();
    Gender gender = entity.gender().gender();
    if (gender != Gender.UNKNOWN) {
      values.add(
          "gender",
          gender == agreement.gender()
              ? "same"
              : agreement.gender() == Gender.UNKNOWN ? "unknown" : "differs");
    }
    for (int i = 0; i < entity.pronouns().size(); i++) {
      String base = entity.pronouns().get(i).pronoun().base();
      String pronoun = base.isEmpty() ? MentionKind.PRONOUN.name() : base;
      values.add(pronoun, "then", anaphor.isPronoun() ? anaphor.form() : agreement.number().name());
    }
    Markable description = entity.description();
    if (description == null) {
      values.add("only pronouns, then", anaphor.type());
    } else if (pair.antecedent().isPronoun()) {
      values.add(
          "class",
          description.head().semanticClass(),
          anaphor.isPronoun() ? anaphor.form() : anaphor.head().semanticClass());
      values.add("number", description.phrase().agreement().numberMatch(agreement).name());
    }
  }

  static void words(Pair pair, Features values) {
    EntityState<Markable> entity = pair.entity();
    Markable anaphor = pair.anaphor();
    if (entity.size() == 1) {
      return;
    }
    if (anaphor.isPronoun()) {
      Markable speaker =
          anaphor.pronoun().isSpeakerOrHearer() ? pair.discourse().quotedSpeaker(anaphor) : null;
      if (speaker != null) {
        values.add(
            anaphor.form(),
            speaker.isPronoun() ? "said by a pronoun that is" : "said by a phrase that is",
            (speaker.isPronoun()
                    ? entity.hasPronoun(speaker.pronoun().base())
                    : closest(entity, speaker) != null)
                ? "inside"
                : "outside");
      }
      return;
    }
    Markable same = closest(entity, anaphor);
    Markable description = entity.description();
    if (same != null) {
      values.add(
          same.wording().headPhrase().equals(anaphor.wording().headPhrase())
              ? "has the head phrase of"
              : "has the head word of",
          anaphor.type());
    } else if (description != null) {
      values.add(description.type(), "lacks the head of", anaphor.type());
    }
    if (description != null && description.index() != pair.antecedent().index()) {
      WordOverlap.compareNames(description.phrase(), anaphor.phrase(), values);
    }
  }

  /** The entity's mention with the same head phrase, else one with the same head word. */
  private static @Nullable Markable closest(EntityState<Markable> entity, Markable mention) {
    Markable closest = null;
    for (int i = 0; i < entity.distinctPhrases().size(); i++) {
      Markable known = entity.distinctPhrases().get(i);
      if (known.wording().headPhrase().equals(mention.wording().headPhrase())) {
        return known;
      }
      closest = known.wording().headWord().equals(mention.wording().headWord()) ? known : closest;
    }
    return closest;
  }
}
