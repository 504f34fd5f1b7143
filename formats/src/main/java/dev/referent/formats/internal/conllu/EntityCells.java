package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Bracketing;
import dev.referent.formats.internal.document.TokenMention;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Writes the value of Entity for each word of a document. */
final class EntityCells {
  static final String FIELDS = "eid-etype-head-other";

  private final Bracketing brackets;
  private final int firstId;
  private final int[] nodeOfToken;

  EntityCells(
      List<ConlluSentence> sentences,
      List<TokenMention> mentions,
      int firstId,
      Consumer<String> dropped) {
    this.firstId = firstId;
    nodeOfToken = new int[sentences.stream().mapToInt(s -> s.words().size()).sum()];
    int[] sentenceOfToken = new int[nodeOfToken.length];
    int token = 0;
    int node = 0;
    for (int sentence = 0; sentence < sentences.size(); sentence++) {
      for (ConlluRow row : sentences.get(sentence).rows()) {
        if (row.isWord()) {
          sentenceOfToken[token] = sentence;
          nodeOfToken[token++] = node;
        }
        node += row.isRange() ? 0 : 1;
      }
    }
    List<TokenMention> within =
        mentions.stream()
            .filter(m -> sentenceOfToken[m.first()] == sentenceOfToken[m.last()])
            .toList();
    if (within.size() < mentions.size()) {
      dropped.accept("mentions that cross sentences");
    }
    brackets = new Bracketing(within, true, dropped);
  }

  String at(int token) {
    List<TokenMention> starting = brackets.startingAt(token);
    String openings = starting.stream().map(this::opening).collect(Collectors.joining());
    String closings =
        brackets.endingAt(token).stream().map(m -> id(m) + ")").collect(Collectors.joining());
    return starting.stream().allMatch(TokenMention::isOneToken)
        ? openings + closings
        : closings + openings;
  }

  private String opening(TokenMention mention) {
    String type = mention.type() == null ? "" : Escapes.encode(mention.type());
    String rest =
        mention.head() >= 0
            ? "-" + type + "-" + (nodeOfToken[mention.head()] - nodeOfToken[mention.first()] + 1)
            : type.isEmpty() ? "" : "-" + type;
    return "(" + id(mention) + rest + (mention.isOneToken() ? ")" : "");
  }

  private String id(TokenMention mention) {
    return "e" + (firstId + mention.entity());
  }
}
