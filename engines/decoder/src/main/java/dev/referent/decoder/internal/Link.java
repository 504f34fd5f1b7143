package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.result.Identity;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A link that a constraint is asked about: from the anaphor to an antecedent in an entity.
 *
 * @param type what the anaphor names, if it is a name
 * @param speaker whose turn the anaphor is in, if it is a he or she
 */
record Link(
    Language language,
    Analysis analysis,
    Designators designators,
    Phrase anaphor,
    EntityType type,
    Phrase antecedent,
    EntityState<?> entity,
    @Nullable Identity speaker) {
  private static final float SURE_PARSE = 0.9f;

  /** Whether the two are in one sentence, or in neighbouring ones. */
  boolean isAdjacent() {
    return analysis.token(antecedent.head()).sentence()
        >= analysis.token(anaphor.head()).sentence() - 1;
  }

  /** Of the antecedent, and of the names and noun phrases that the entity remembers. */
  boolean anyPhrase(Predicate<Phrase> test) {
    Mentioned description = entity.description();
    for (Mentioned each : entity.distinctPhrases()) {
      if (test.test(each.phrase())) {
        return true;
      }
    }
    return test.test(antecedent) || (description != null && test.test(description.phrase()));
  }

  /** Whether the anaphor is surely the object of a verb whose subject is in the entity. */
  boolean joinsSubjectAndObject() {
    Token object = analysis.token(anaphor.head());
    Predicate<Phrase> isItsSubject =
        phrase -> {
          Token subject = analysis.roleOf(phrase);
          return subject.parent() == object.parent()
              && subject.certainty() > SURE_PARSE
              && subject.relation().equals("nsubj");
        };
    return (object.relation().equals("obj") || object.relation().equals("iobj"))
        && object.certainty() > SURE_PARSE
        && !language.isReflexiveByItself(analysis.lower(object.parent()))
        && (isItsSubject.test(entity.latest().phrase()) || anyPhrase(isItsSubject));
  }

  /** Of the names that the entity has as a person. */
  boolean anyName(Predicate<Phrase> test) {
    return entity.names.stream().anyMatch(test);
  }
}
