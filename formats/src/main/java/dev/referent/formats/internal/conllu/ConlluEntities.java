package dev.referent.formats.internal.conllu;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.formats.internal.document.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns mentions over words and empty nodes into entities over the text. */
final class ConlluEntities {
  private static final int EMPTY_NODE = -1;

  private final List<ConlluRow> words;
  private final List<TreeWord> tree;
  private final Tokens tokens;
  private final int[] tokenOfNode;

  ConlluEntities(List<ConlluRow> nodes, List<TreeWord> tree, Tokens tokens) {
    this.words = nodes.stream().filter(ConlluRow::isWord).toList();
    this.tree = tree;
    this.tokens = tokens;
    tokenOfNode = new int[nodes.size()];
    int token = 0;
    for (int node = 0; node < nodes.size(); node++) {
      tokenOfNode[node] = nodes.get(node).isWord() ? token++ : EMPTY_NODE;
    }
  }

  List<LabelledEntity> group(List<NodeMention> mentions, List<String> warnings) {
    Map<String, List<LabelledMention>> byEntity = new LinkedHashMap<>();
    Map<String, String> types = new HashMap<>();
    int zeros = 0;
    int discontinuous = 0;
    for (NodeMention mention : mentions) {
      if (!mention.type().isEmpty()) {
        types.putIfAbsent(mention.entity(), mention.type());
      }
      List<Integer> own =
          mention.nodes().stream()
              .map(node -> tokenOfNode[node])
              .filter(token -> token != EMPTY_NODE)
              .toList();
      if (own.isEmpty()) {
        zeros++;
        continue;
      }
      if (own.get(own.size() - 1) - own.get(0) >= own.size()) {
        discontinuous++;
      }
      byEntity
          .computeIfAbsent(mention.entity(), unused -> new ArrayList<>())
          .add(place(mention, own));
    }
    if (zeros > 0) {
      warnings.add("mentions of empty nodes alone have no text and are left out: " + zeros);
    }
    if (discontinuous > 0) {
      warnings.add(
          "discontinuous mentions are taken from their first word to their last: " + discontinuous);
    }
    return byEntity.entrySet().stream()
        .map(entity -> new LabelledEntity(types.get(entity.getKey()), entity.getValue()))
        .toList();
  }

  private LabelledMention place(NodeMention mention, List<Integer> own) {
    if (mention.head() > mention.nodes().size()) {
      throw mention
          .line()
          .problem(
              "the head "
                  + mention.head()
                  + " is beyond its mention of length "
                  + mention.nodes().size());
    }
    Span span = tokens.span(Collections.min(own), Collections.max(own));
    int head =
        mention.head() == 0 ? EMPTY_NODE : tokenOfNode[mention.nodes().get(mention.head() - 1)];
    if (head == EMPTY_NODE && !tree.isEmpty()) {
      head = TreeWord.highest(tree, own);
    }
    return head == EMPTY_NODE
        ? LabelledMention.of(span)
        : new LabelledMention(span, tokens.get(head), Trees.kind(words.get(head).universalTag()));
  }
}
