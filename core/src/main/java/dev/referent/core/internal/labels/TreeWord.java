package dev.referent.core.internal.labels;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A treebank's view of one token.
 *
 * @param tag the language's own tag (XPOS)
 * @param parent the parent's token number across the document, or -1 for a root
 */
public record TreeWord(String universalTag, String tag, int parent, String relation) {
  // No real tree is this deep, but a faulty one may be a long chain or hold a cycle.
  private static final int DEEPEST = 200;

  /** The first of the tokens that is nearest the root, and no punctuation if that can be helped. */
  public static int highest(List<TreeWord> tree, List<Integer> tokens) {
    return Collections.min(
        tokens,
        Comparator.<Integer, Boolean>comparing(
                token -> tree.get(token).universalTag.equals("PUNCT"))
            .thenComparingInt(token -> depth(tree, token)));
  }

  private static int depth(List<TreeWord> tree, int token) {
    int depth = 0;
    for (int at = token; at >= 0 && at < tree.size() && depth <= DEEPEST; depth++) {
      at = tree.get(at).parent;
    }
    return depth;
  }
}
