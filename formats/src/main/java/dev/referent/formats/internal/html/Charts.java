package dev.referent.formats.internal.html;

import dev.referent.core.Resolution;
import dev.referent.formats.internal.book.Role;
import dev.referent.formats.internal.book.Tie;
import dev.referent.formats.internal.document.Printable;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws where the main characters are in a story, and the network between them, as SVG. */
final class Charts {
  private static final int MOST_CHARACTERS = 15;
  private static final int SHORTEST_WITHOUT_SPEECH = 3000;
  private static final int STRETCHES = 100;
  private static final int LONGEST_LABEL = 24;
  private static final int WIDEST_RING = 140;
  private static final int RING_PER_CHARACTER = 16;
  private static final int MARGIN = 35;

  private Charts() {}

  /** Empty for a text that is no story. */
  static String of(Resolution resolution, Palette palette) {
    List<Role> roles = Role.in(resolution).stream().limit(MOST_CHARACTERS).toList();
    int length = resolution.document().text().length();
    if (roles.size() < 2
        || (resolution.quotations().isEmpty() && length < SHORTEST_WITHOUT_SPEECH)) {
      return "";
    }
    return "<details class=\"charts\" open><summary lang=\"en\">Characters</summary><div><figure><figcaption lang=\"en\">Presence, from start to end</figcaption><table>\n"
        + roles.stream().map(role -> presence(role, length, palette)).collect(Collectors.joining())
        + "</table></figure><figure><figcaption lang=\"en\">Who talks or appears with whom</figcaption>\n"
        + network(roles, Tie.among(roles, resolution), palette)
        + "</figure></div></details>\n";
  }

  private static String presence(Role role, int length, Palette palette) {
    int[] counts = new int[STRETCHES];
    role.entity()
        .mentions()
        .forEach(mention -> counts[(int) ((long) mention.start() * STRETCHES / length)]++);
    int most = IntStream.of(counts).max().orElseThrow();
    StringBuilder bars = new StringBuilder();
    for (int i = 0, before = 0; i < STRETCHES; before += counts[i++]) {
      double height = Math.max(0.15, (double) counts[i] / most);
      bars.append(
          counts[i] == 0
              ? ""
              : format(
                  "<rect x=\"%d\" y=\"%.2f\" width=\"1\" height=\"%.2f\" data-n=\"%d\"/>",
                  i, 1 - height, height, before));
    }
    return format(
        "<tr%s><th scope=\"row\">%s<td><svg viewBox=\"0 0 %d 1\" preserveAspectRatio=\"none\" aria-hidden=\"true\">%s</svg><td lang=\"en\">%s\n",
        palette.about(role.entity().id()),
        label(role),
        STRETCHES,
        bars,
        Printable.count(role.lines(), "line"));
  }

  private static String network(List<Role> roles, List<Tie> ties, Palette palette) {
    Map<Integer, Double> angles = new HashMap<>();
    roles.forEach(
        role -> angles.put(role.entity().id(), 2 * Math.PI * angles.size() / roles.size()));
    int ring = Math.min(WIDEST_RING, RING_PER_CHARACTER * roles.size());
    IntToDoubleFunction x = id -> ring * Math.cos(angles.getOrDefault(id, 0.0));
    IntToDoubleFunction y = id -> ring * Math.sin(angles.getOrDefault(id, 0.0));
    double heaviest = ties.stream().mapToInt(Tie::weight).max().orElse(1);
    StringBuilder svg =
        new StringBuilder(
            format(
                "<svg class=\"network\" viewBox=\"-330 %d 660 %d\" role=\"img\" aria-label=\"Network of the characters\">\n",
                -ring - MARGIN, 2 * (ring + MARGIN)));
    for (Tie tie : ties) {
      svg.append(
          format(
              "<line x1=\"%.0f\" y1=\"%.0f\" x2=\"%.0f\" y2=\"%.0f\" stroke-width=\"%.1f\" data-tie=\"%d %d\"><title>%s, %s together</title></line>\n",
              x.applyAsDouble(tie.one()),
              y.applyAsDouble(tie.one()),
              x.applyAsDouble(tie.other()),
              y.applyAsDouble(tie.other()),
              7 * Math.sqrt(tie.weight() / heaviest),
              tie.one(),
              tie.other(),
              Printable.count(tie.talks(), "line"),
              Printable.count(tie.together(), "passage")));
    }
    for (Role role : roles) {
      int id = role.entity().id();
      double radius = 4 + 10 * Math.sqrt((double) role.mentions() / roles.get(0).mentions());
      boolean right = x.applyAsDouble(id) >= 0;
      svg.append(
          format(
              "<g%s transform=\"translate(%.0f %.0f)\"><circle r=\"%.1f\"/><text x=\"%.0f\" y=\"%.0f\" text-anchor=\"%s\">%s</text></g>\n",
              palette.about(id),
              x.applyAsDouble(id),
              y.applyAsDouble(id),
              radius,
              (right ? 1 : -1) * (radius + 3),
              4 + y.applyAsDouble(id) / 12,
              right ? "start" : "end",
              label(role)));
    }
    return svg + "</svg>";
  }

  private static String label(Role role) {
    return Printable.inMarkup(Printable.shorten(role.entity().name(), LONGEST_LABEL));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are no dependency.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
