package dev.referent.evaluation.internal;

import dev.referent.core.MentionKind;
import dev.referent.core.Resolution;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.languages.internal.Languages;
import java.util.List;
import java.util.Optional;

/** Names a mention's form for a report, from its words where its kind is not known. */
final class MentionForms {

  private static final List<String> PERSONS = List.of("1st", "2nd", "3rd");

  private MentionForms() {}

  static String of(LabelledMention mention, Resolution resolution) {
    String words =
        resolution.document().text().substring(mention.span().start(), mention.span().end());
    Optional<Pronoun> pronoun = Languages.named(resolution.language()).pronoun(words);
    MentionKind kind =
        mention.kind() != null
            ? mention.kind()
            : pronoun.isPresent() ? MentionKind.PRONOUN : byCapital(words);
    int person = pronoun.map(Pronoun::person).orElse(0);
    return switch (kind) {
      case NAME -> "name";
      case NOMINAL -> "nominal";
      case PRONOUN -> person == 0 ? "other pronoun" : PERSONS.get(person - 1) + "-person pronoun";
    };
  }

  private static MentionKind byCapital(String words) {
    String lastWord = words.substring(words.lastIndexOf(' ') + 1);
    boolean capital = !lastWord.isEmpty() && Character.isUpperCase(lastWord.codePointAt(0));
    return capital ? MentionKind.NAME : MentionKind.NOMINAL;
  }
}
