package dev.referent.formats.internal.conllu;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dependency trees. */
final class Trees {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private Trees() {}

  /** Empty unless every word is attached. Some files fill HEAD with 0 and have no relations. */
  static List<TreeWord> read(List<ConlluSentence> sentences) {
    List<TreeWord> tree = new ArrayList<>();
    for (ConlluSentence sentence : sentences) {
      int offset = tree.size();
      List<ConlluRow> words = sentence.words();
      for (ConlluRow word : words) {
        if (word.head().equals("_")) {
          return List.of();
        }
        int head = NUMBER.matcher(word.head()).matches() ? Integer.parseInt(word.head()) : -1;
        if (head < 0 || head > words.size()) {
          throw word.line()
              .problem(
                  "the HEAD " + Printable.quote(word.head()) + " is not a word of this sentence");
        }
        tree.add(
            new TreeWord(
                word.universalTag(),
                word.tag(),
                head == 0 ? -1 : offset + head - 1,
                word.relation()));
      }
    }
    return tree.stream().allMatch(word -> word.parent() < 0 && word.relation().equals("_"))
        ? List.of()
        : tree;
  }

  static @Nullable MentionKind kind(String universalTag) {
    return switch (universalTag) {
      case "_" -> null;
      case "PRON" -> MentionKind.PRONOUN;
      case "PROPN" -> MentionKind.NAME;
      default -> MentionKind.NOMINAL;
    };
  }
}
