package dev.referent.evaluation.internal;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names a mention's form for a report, from its words where its kind is not known. */
final class MentionForms {
  private static final List<Set<String>> PRONOUNS_BY_PERSON =
      Stream.of(
              "i me my mine myself we us our ours ourselves",
              "you your yours yourself yourselves thou thee thy thine ye",
              "he him his himself she her hers herself it its itself they them their theirs themselves")
          .map(list -> Set.of(list.split(" ", -1)))
          .toList();
  private static final List<String> PERSONS = List.of("1st", "2nd", "3rd");
  private static final Set<String> DEMONSTRATIVES = Set.of("this", "that", "these", "those");

  private MentionForms() {}

  static String of(LabelledMention mention, String text) {
    String words = text.substring(mention.span().start(), mention.span().end());
    String folded = words.toLowerCase(Locale.ROOT);
    MentionKind kind = mention.kind() != null ? mention.kind() : guessKind(words, folded);
    return switch (kind) {
      case NAME -> "name";
      case NOMINAL -> "nominal";
      case PRONOUN -> person(folded).map(p -> p + "-person pronoun").orElse("other pronoun");
    };
  }

  private static MentionKind guessKind(String words, String folded) {
    if (DEMONSTRATIVES.contains(folded) || (person(folded).isPresent() && !words.equals("US"))) {
      return MentionKind.PRONOUN;
    }
    String lastWord = words.substring(words.lastIndexOf(' ') + 1);
    boolean capital = !lastWord.isEmpty() && Character.isUpperCase(lastWord.codePointAt(0));
    return capital ? MentionKind.NAME : MentionKind.NOMINAL;
  }

  private static Optional<String> person(String folded) {
    return IntStream.range(0, PERSONS.size())
        .filter(person -> PRONOUNS_BY_PERSON.get(person).contains(folded))
        .mapToObj(PERSONS::get)
        .findFirst();
  }
}
