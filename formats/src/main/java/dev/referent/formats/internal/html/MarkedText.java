package dev.referent.formats.internal.html;

import static dev.referent.formats.internal.html.Attributes.data;

import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Marks the mentions of a text, passage after passage. Labels are attributes and hold no text, so a
 * copy of the story has none.
 */
final class MarkedText {
  private static final String NO_BREAK_SPACE = "\u00A0";

  private final String text;
  private final List<Mark> marks;
  private final Palette palette;
  private final Map<Integer, String> speakerLabels = new HashMap<>();
  private int next;

  MarkedText(Resolution resolution, List<Mark> marks, Palette palette) {
    text = resolution.document().text();
    this.marks = marks;
    this.palette = palette;
    Function<OptionalInt, String> name =
        id ->
            id.isEmpty() ? "?" : Attributes.label(resolution.entities().get(id.getAsInt()).name());
    for (Quote quote : resolution.quotations()) {
      speakerLabels.put(
          quote.span().start(),
          "<cite"
              + (quote.speaker().isEmpty() ? "" : palette.about(quote.speaker().getAsInt()))
              + data("name", name.apply(quote.speaker()))
              + data("to", name.apply(quote.addressee()))
              + data("p", Attributes.percent(quote.probability()))
              + "></cite>");
    }
  }

  /** A mark that outlasts the one around it is closed with that, and opened again. */
  String of(Span passage) {
    StringBuilder html = new StringBuilder();
    List<Mark> open = new ArrayList<>();
    for (int at = passage.start(); at < passage.end(); at++) {
      html.append(speakerLabels.getOrDefault(at, ""));
      for (; next < marks.size() && marks.get(next).span().start() <= at; next++) {
        open.add(marks.get(next));
        html.append(opening(marks.get(next), " tabindex=\"0\""));
      }
      html.append(Printable.inMarkup(text.substring(at, at + 1)));
      close(open, at + 1, html);
    }
    return html.toString();
  }

  private void close(List<Mark> open, int at, StringBuilder html) {
    int outermost = 0;
    while (outermost < open.size() && open.get(outermost).span().end() > at) {
      outermost++;
    }
    List<Mark> closing = open.subList(outermost, open.size());
    for (int i = closing.size() - 1; i >= 0; i--) {
      html.append("</mark>");
      if (closing.get(i).span().end() <= at) {
        html.append(correction(closing.remove(i)));
      }
    }
    closing.forEach(mark -> html.append(opening(mark, "")));
  }

  private String opening(Mark mark, String focusable) {
    StringBuilder tag = new StringBuilder("<mark").append(focusable);
    tag.append(mark.entity() == Mark.NO_ENTITY ? "" : palette.of(mark.entity()) + labels(mark));
    Verdict verdict = mark.verdict();
    if (verdict != null) {
      verdict.goldEntity().ifPresent(id -> tag.append(data("gold", id)));
      if (verdict.fault() != null) {
        tag.append(data("answer", verdict.answer())).append(data("fault", verdict.fault().label()));
      }
    }
    return tag + ">";
  }

  /** Padded to one width, since they take turns in one place. */
  private static String labels(Mark mark) {
    String number = Integer.toString(mark.entity());
    if (mark.probability().isEmpty()) {
      return data("number", number);
    }
    String chance = Attributes.percent(mark.probability().getAsDouble());
    return data("number", padded(number, chance.length()))
        + data("p", padded(chance, number.length()));
  }

  private static String padded(String label, int width) {
    return label + NO_BREAK_SPACE.repeat(Math.max(0, width - label.length()));
  }

  private static String correction(Mark mark) {
    Verdict verdict = mark.verdict();
    if (verdict == null || verdict.fault() == null) {
      return "";
    }
    String answer = verdict.answer().isEmpty() ? "" : " → " + verdict.answer();
    return "<small lang=\"en\""
        + data("correction", verdict.fault().label() + answer)
        + "></small>";
  }
}
