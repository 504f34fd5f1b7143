package dev.referent.formats.internal.html;

import static dev.referent.formats.internal.html.Attributes.data;

import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import dev.referent.formats.internal.document.Printable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Marks a rewrite's edits, and the pronouns that it left alone for doubt. */
final class RewrittenText {
  private final String text;
  private final List<Entity> entities;
  private final NavigableMap<Span, String> changes = new TreeMap<>();
  private final Map<Integer, List<Integer>> mentionStarts = new HashMap<>();

  RewrittenText(Rewrite rewrite, Palette palette) {
    text = rewrite.resolution().document().text();
    entities = rewrite.resolution().entities();
    for (Edit edit : rewrite.edits()) {
      changes.merge(
          edit.span(),
          "<ins"
              + palette.about(edit.entity())
              + data("n", mentionNumber(edit))
              + data("was", Attributes.label(words(edit.span())))
              + data("p", Attributes.percent(edit.confidence()))
              + ">"
              + Printable.inMarkup(edit.replacement())
              + "</ins>",
          String::concat);
    }
    rewrite.unresolved().stream().filter(each -> isUntouched(each.span())).forEach(this::addDoubt);
  }

  /** The stretches of the original that are marked. */
  List<Span> spans() {
    return List.copyOf(changes.keySet());
  }

  /** Passages must be asked for in order. */
  String of(Span passage) {
    StringBuilder html = new StringBuilder();
    int at = passage.start();
    boolean last = passage.end() == text.length();
    while (!changes.isEmpty() && (last || changes.firstKey().start() < passage.end())) {
      Map.Entry<Span, String> change = Objects.requireNonNull(changes.pollFirstEntry());
      Span span = change.getKey();
      html.append(Printable.inMarkup(text.substring(at, Math.max(at, span.start()))));
      html.append(change.getValue());
      at = Math.max(at, span.end());
    }
    return html + Printable.inMarkup(text.substring(at, passage.end()));
  }

  /** Of the entity's mentions, the last that starts no later than the edit. */
  private int mentionNumber(Edit edit) {
    List<Integer> starts =
        mentionStarts.computeIfAbsent(
            edit.entity(), id -> entities.get(id).mentions().stream().map(Mention::start).toList());
    int place = Collections.binarySearch(starts, edit.span().start());
    return place >= 0 ? place : Math.max(0, -place - 2);
  }

  private boolean isUntouched(Span span) {
    Span before = changes.floorKey(span);
    Span after = changes.ceilingKey(span);
    return (before == null || before.end() <= span.start())
        && (after == null || after.start() >= span.end());
  }

  private void addDoubt(Unresolved pronoun) {
    String candidates =
        pronoun.candidates().stream()
            .map(
                each ->
                    Attributes.label(entities.get(each.entity()).name())
                        + " "
                        + Attributes.percent(each.probability()))
            .collect(Collectors.joining(", "));
    changes.put(
        pronoun.span(),
        "<u tabindex=\"0\""
            + data("candidates", candidates)
            + ">"
            + Printable.inMarkup(words(pronoun.span()))
            + "</u>");
  }

  private String words(Span span) {
    return text.substring(span.start(), span.end());
  }
}
