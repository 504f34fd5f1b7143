package dev.referent.formats.internal.document;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The mentions that brackets with one stack for each entity can express, by token. */
public final class Bracketing {
  private static final Comparator<TokenMention> OUTER_FIRST =
      Comparator.comparingInt(TokenMention::first).thenComparingInt(mention -> -mention.last());

  private final Map<Integer, List<TokenMention>> starting = new HashMap<>();
  private final Map<Integer, List<TokenMention>> ending = new HashMap<>();

  /**
   * Leaves out the mentions that would be read back as others.
   *
   * @param closesFirst whether a token can end one mention of an entity and start the next
   */
  public Bracketing(List<TokenMention> mentions, boolean closesFirst, Consumer<String> dropped) {
    Map<Integer, Deque<TokenMention>> open = new HashMap<>();
    for (TokenMention mention : mentions.stream().sorted(OUTER_FIRST).toList()) {
      if (!mention.isOneToken()) {
        Deque<TokenMention> stack =
            open.computeIfAbsent(mention.entity(), unused -> new ArrayDeque<>());
        while (!stack.isEmpty()
            && stack.getFirst().last() < mention.first() + (closesFirst ? 1 : 0)) {
          stack.pop();
        }
        if (!stack.isEmpty() && stack.getFirst().last() < mention.last()) {
          dropped.accept("mentions that partly overlap another of the same entity");
          continue;
        }
        stack.push(mention);
        ending.computeIfAbsent(mention.last(), unused -> new ArrayList<>()).add(0, mention);
      }
      starting.computeIfAbsent(mention.first(), unused -> new ArrayList<>()).add(mention);
    }
  }

  /** Widens each mention to whole tokens, and keeps the first where two then coincide. */
  public static List<TokenMention> onTokens(
      List<LabelledEntity> entities, Tokens tokens, Consumer<String> dropped) {
    Map<Span, TokenMention> bySpan = new LinkedHashMap<>();
    for (int entity = 0; entity < entities.size(); entity++) {
      for (LabelledMention mention : entities.get(entity).mentions()) {
        int first = tokens.first(mention.span());
        int last = tokens.last(mention.span());
        if (last < first) {
          dropped.accept("mentions that hold no token");
          continue;
        }
        Span span = tokens.span(first, last);
        if (!span.equals(mention.span())) {
          dropped.accept("mention boundaries that are not token boundaries");
        }
        int head =
            mention.head() == null
                ? -1
                : Math.max(first, Math.min(tokens.last(mention.head()), last));
        TokenMention placed =
            new TokenMention(entity, entities.get(entity).type(), first, last, head);
        if (bySpan.putIfAbsent(span, placed) != null) {
          dropped.accept("mentions with the same tokens as another");
        }
      }
    }
    return List.copyOf(bySpan.values());
  }

  /** The longest first, and so a one-token mention last. */
  public List<TokenMention> startingAt(int token) {
    return starting.getOrDefault(token, List.of());
  }

  /** The innermost first, without the one-token mention. */
  public List<TokenMention> endingAt(int token) {
    return ending.getOrDefault(token, List.of());
  }
}
