package dev.referent.formats.internal.document;

import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mentions under their ids, and the entities that links between the ids make of them. */
public final class LinkedIds {
  private record Marked(LabelledMention mention, @Nullable String type) {}

  private record Link(String from, String to, Line line) {}

  private final Map<String, Marked> mentions = new LinkedHashMap<>();
  private final List<Link> links = new ArrayList<>();
  private final Map<String, String> parents = new HashMap<>();

  public void add(String id, LabelledMention mention, @Nullable String type, Line line) {
    if (mentions.put(id, new Marked(mention, type)) != null) {
      throw line.problem("the id " + Printable.quote(id) + " is used twice");
    }
  }

  /** Either mention may come later. */
  public void link(String from, String to, Line line) {
    links.add(new Link(from, to, line));
  }

  /** In the order of their first mentions. Each has the type of the first mention that has one. */
  public List<LabelledEntity> entities(String text, List<String> warnings) {
    for (Link link : links) {
      Stream.of(link.from, link.to)
          .filter(id -> !mentions.containsKey(id))
          .findFirst()
          .ifPresent(
              id -> {
                throw link.line.problem("no mention has the id " + Printable.quote(id));
              });
      parents.put(root(link.from), root(link.to));
    }
    Map<String, List<Marked>> groups = new LinkedHashMap<>();
    mentions.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getValue().mention.span()))
        .forEach(
            entry ->
                groups
                    .computeIfAbsent(root(entry.getKey()), unseen -> new ArrayList<>())
                    .add(entry.getValue()));
    if (groups.values().stream()
        .anyMatch(
            group ->
                group.stream().map(Marked::type).filter(Objects::nonNull).distinct().count() > 1)) {
      warnings.add("an entity has mentions of several types, and takes the first");
    }
    return RepeatedSpans.remove(
        groups.values().stream()
            .map(
                group ->
                    new LabelledEntity(
                        group.stream()
                            .map(Marked::type)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null),
                        group.stream().map(Marked::mention).toList()))
            .toList(),
        text,
        warnings);
  }

  private String root(String id) {
    String root = id;
    while (!parents.getOrDefault(root, root).equals(root)) {
      String parent = parents.getOrDefault(root, root);
      parents.put(root, parents.getOrDefault(parent, parent));
      root = parent;
    }
    return root;
  }
}
