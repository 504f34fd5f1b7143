package dev.referent.formats.internal.conll;

import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Gathers the coreference column into entities, in the order that the reference scorer does. */
final class ConllBrackets {
  private static final Pattern BRACKET =
      Pattern.compile("\\((\\d++)\\)|\\((\\d++)|(?<!\\d)(\\d++)\\)");
  private static final Set<String> NOTHING = Set.of("", "-", "_");
  private static final int SINGLE = 1;
  private static final int OPENING = 2;
  private static final int CLOSING = 3;

  private record Opening(String id, int token, Line line) {}

  private record Range(int first, int last) {}

  private final Map<String, List<Range>> entities = new LinkedHashMap<>();
  private final Map<String, Deque<Opening>> open = new LinkedHashMap<>();

  void read(String cell, int token, Line line) {
    if (NOTHING.contains(cell)) {
      return;
    }
    if (!BRACKET.matcher(cell).replaceAll("").replace("|", "").isEmpty()) {
      throw line.problem(
          "the last column must be coreference, such as (7, 7), (7) or -, but is "
              + Printable.quote(cell));
    }
    for (String id : ids(cell, SINGLE)) {
      mentionsOf(id).add(new Range(token, token));
    }
    for (String id : ids(cell, OPENING)) {
      entities.putIfAbsent(id, new ArrayList<>());
      open.computeIfAbsent(id, unused -> new ArrayDeque<>()).push(new Opening(id, token, line));
    }
    for (String id : ids(cell, CLOSING)) {
      Deque<Opening> stack = open.get(id);
      if (stack == null || stack.isEmpty()) {
        throw line.problem("unbalanced brackets: " + id + ") closes a mention that is not open");
      }
      mentionsOf(id).add(new Range(stack.pop().token(), token));
    }
  }

  List<LabelledEntity> entities(Tokens tokens) {
    Optional<Opening> unclosed = open.values().stream().flatMap(Deque::stream).findFirst();
    if (unclosed.isPresent()) {
      Opening opening = unclosed.get();
      throw opening.line().problem("unbalanced brackets: (" + opening.id() + " is never closed");
    }
    List<LabelledEntity> result = new ArrayList<>();
    for (List<Range> ranges : entities.values()) {
      result.add(
          new LabelledEntity(
              null,
              ranges.stream()
                  .map(range -> LabelledMention.of(tokens.span(range.first(), range.last())))
                  .toList()));
    }
    return result;
  }

  private List<Range> mentionsOf(String id) {
    return entities.computeIfAbsent(id, unused -> new ArrayList<>());
  }

  private static List<String> ids(String cell, int group) {
    return BRACKET
        .matcher(cell)
        .results()
        .map(m -> m.group(group))
        .filter(Objects::nonNull)
        .toList();
  }
}
