package dev.referent.formats.internal.conllu;

import dev.referent.core.MentionKind;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dependency trees, and finds mentions' heads in them. */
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

  /** The first of the tokens that is nearest the root, and no punctuation if that can be helped. */
  static int head(List<TreeWord> tree, List<Integer> tokens) {
    return Collections.min(
        tokens,
        Comparator.<Integer, Boolean>comparing(
                token -> tree.get(token).universalTag().equals("PUNCT"))
            .thenComparingInt(token -> depth(tree, token)));
  }

  static @Nullable MentionKind kind(String universalTag) {
    return switch (universalTag) {
      case "_" -> null;
      case "PRON" -> MentionKind.PRONOUN;
      case "PROPN" -> MentionKind.NAME;
      default -> MentionKind.NOMINAL;
    };
  }

  private static int depth(List<TreeWord> tree, int token) {
    int depth = 0;
    // Bounded, since a faulty tree may hold a cycle.
    for (int at = token; at >= 0 && depth <= tree.size(); at = tree.get(at).parent()) {
      depth++;
    }
    return depth;
  }
}
