package dev.referent.evaluation.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.TreeWord;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes as a span's head the word that stands highest in a dependency tree. */
public final class TreeHeads implements HeadFinder {
  private final List<TreeWord> tree;
  private final List<Span> tokens;

  private TreeHeads(List<TreeWord> tree, List<Span> tokens) {
    this.tree = tree;
    this.tokens = tokens;
  }

  /** For spans that index the document's text. Finds nothing if the document has no tree. */
  public static HeadFinder inCharacters(LabelledDocument key) {
    List<Span> tokens =
        key.document().sentences().orElse(List.of()).stream().flatMap(List::stream).toList();
    return tokens.size() == key.tree().size() ? new TreeHeads(key.tree(), tokens) : NONE;
  }

  /** For spans of token numbers, end excluded. Finds nothing if the document has no tree. */
  public static HeadFinder inTokens(LabelledDocument key) {
    return new TreeHeads(
        key.tree(),
        IntStream.range(0, key.tree().size()).mapToObj(i -> new Span(i, i + 1)).toList());
  }

  @Override
  public @Nullable Span headOf(Span mention) {
    int first = firstEndingAfter(mention.start());
    int end = first;
    while (end < tokens.size() && tokens.get(end).start() < mention.end()) {
      end++;
    }
    return first == end
        ? null
        : tokens.get(TreeWord.highest(tree, IntStream.range(first, end).boxed().toList()));
  }

  private int firstEndingAfter(int offset) {
    int low = 0;
    int high = tokens.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (tokens.get(middle).end() > offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
