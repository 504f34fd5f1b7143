package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Nesting;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the Entity attribute into mentions. */
final class EntityBrackets {
  private static final Pattern BRACKET = Pattern.compile("\\(([^()]+)(\\))?|([^()]+)\\)");
  private static final Pattern PART = Pattern.compile("(.+)\\[(\\d{1,4})/(\\d{1,4})]");
  private static final Pattern POSITION = Pattern.compile("[1-9]\\d{0,8}");

  private record Opening(NodeMention mention, int node) {}

  private final List<String> fields;
  private final List<NodeMention> mentions = new ArrayList<>();
  private final Map<String, Deque<Opening>> open = new LinkedHashMap<>();

  /** Discontinuous mentions, by the label of the part that must come next. */
  private final Map<String, Deque<NodeMention>> awaited = new LinkedHashMap<>();

  private int depth;

  private EntityBrackets(String declaration) {
    fields = declaration.isEmpty() ? List.of() : List.of(declaration.split("-", -1));
  }

  /** In the order of their opening brackets. */
  static List<NodeMention> read(List<ConlluRow> nodes, String declaration) {
    EntityBrackets brackets = new EntityBrackets(declaration);
    for (int node = 0; node < nodes.size(); node++) {
      brackets.read(nodes.get(node).brackets(), node, nodes.get(node).line());
    }
    brackets.requireFinished();
    return brackets.mentions;
  }

  private void read(String value, int node, Line line) {
    if (!value.isEmpty() && !fields.contains("eid") && !fields.contains("GRP")) {
      throw line.problem(
          "Entity= needs an earlier header such as '# global.Entity = eid-etype-head-other'");
    }
    Matcher bracket = BRACKET.matcher(value);
    for (int at = 0; at < value.length(); at = bracket.end()) {
      if (!bracket.region(at, value.length()).lookingAt()) {
        throw line.problem("cannot read the brackets in Entity=" + Printable.quote(value));
      }
      if (bracket.group(1) == null) {
        close(bracket.group(3), node, line);
      } else {
        String label = open(bracket.group(1).split("-", fields.size()), node, line);
        if (bracket.group(2) != null) {
          close(label, node, line);
        }
      }
    }
  }

  private String open(String[] values, int node, Line line) {
    String label = field(values, fields.contains("eid") ? "eid" : "GRP");
    if (label.isEmpty()) {
      throw line.problem("a bracket in Entity= has no entity id");
    }
    Matcher part = PART.matcher(label);
    NodeMention mention;
    if (part.matches() && Integer.parseInt(part.group(2)) > 1) {
      mention = stack(awaited, label).poll();
      if (mention == null) {
        throw line.problem("the part " + Printable.quote(label) + " follows no earlier part");
      }
    } else {
      String head = field(values, "head");
      if (!head.isEmpty() && !POSITION.matcher(head).matches()) {
        throw line.problem(
            "the head " + Printable.quote(head) + " is not a position in the mention");
      }
      mention =
          new NodeMention(
              part.matches() ? part.group(1) : label,
              Escapes.decode(field(values, fields.contains("etype") ? "etype" : "entity")),
              head.isEmpty() ? 0 : Integer.parseInt(head),
              new ArrayList<>(),
              line);
      mentions.add(mention);
    }
    if (++depth > Nesting.DEEPEST) {
      throw line.problem(Nesting.TOO_DEEP);
    }
    stack(open, label).push(new Opening(mention, node));
    return label;
  }

  private void close(String label, int node, Line line) {
    Opening opening = stack(open, label).poll();
    if (opening == null) {
      throw line.problem(
          "unbalanced brackets: "
              + Printable.quote(label + ")")
              + " closes a mention that is not open");
    }
    depth--;
    IntStream.rangeClosed(opening.node(), node).forEach(opening.mention().nodes()::add);
    Matcher part = PART.matcher(label);
    if (part.matches()) {
      int next = Integer.parseInt(part.group(2)) + 1;
      if (next <= Integer.parseInt(part.group(3))) {
        stack(awaited, part.group(1) + "[" + next + "/" + part.group(3) + "]")
            .push(opening.mention());
      }
    }
  }

  private void requireFinished() {
    open.forEach(
        (label, stack) -> {
          if (!stack.isEmpty()) {
            throw stack
                .getFirst()
                .mention()
                .line()
                .problem(
                    "unbalanced brackets: " + Printable.quote("(" + label) + " is never closed");
          }
        });
    awaited.forEach(
        (label, stack) -> {
          if (!stack.isEmpty()) {
            throw stack
                .getFirst()
                .line()
                .problem("the part " + Printable.quote(label) + " is missing");
          }
        });
  }

  private String field(String[] values, String name) {
    int index = fields.indexOf(name);
    return index >= 0 && index < values.length ? values[index] : "";
  }

  private static <T> Deque<T> stack(Map<String, Deque<T>> stacks, String label) {
    return stacks.computeIfAbsent(label, unused -> new ArrayDeque<>());
  }
}
