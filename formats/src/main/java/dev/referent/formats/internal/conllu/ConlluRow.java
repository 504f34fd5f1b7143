package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A line of ten fields: a word, a multiword token or an empty node. */
record ConlluRow(Line line, List<String> fields) {
  static final int MISC = 9;
  private static final Pattern ID = Pattern.compile("\\d{1,9}([-.]\\d{1,9})?");
  private static final Pattern SPACES = Pattern.compile(" +");

  static ConlluRow parse(Line line) {
    String text = line.text().strip();
    List<String> fields =
        List.of(text.contains("\t") ? text.split("\t", -1) : SPACES.split(text, -1));
    if (fields.size() != MISC + 1) {
      throw line.problem(
          "expected 10 fields separated by tabs, but found "
              + fields.size()
              + " in "
              + Printable.quote(text));
    }
    if (!ID.matcher(fields.get(0)).matches()) {
      throw line.problem(Printable.quote(fields.get(0)) + " is not an ID such as 3, 3-4 or 3.1");
    }
    if (fields.contains("")) {
      throw line.problem("field " + (fields.indexOf("") + 1) + " is empty; write _ for no value");
    }
    return new ConlluRow(line, fields);
  }

  String id() {
    return fields.get(0);
  }

  String form() {
    return fields.get(1);
  }

  String universalTag() {
    return fields.get(3);
  }

  String tag() {
    return fields.get(4);
  }

  String head() {
    return fields.get(6);
  }

  String relation() {
    return fields.get(7);
  }

  boolean isRange() {
    return id().contains("-");
  }

  boolean isEmptyNode() {
    return id().contains(".");
  }

  boolean isWord() {
    return !isRange() && !isEmptyNode();
  }

  List<String> misc() {
    return fields.get(MISC).equals("_") ? List.of() : List.of(fields.get(MISC).split("\\|", -1));
  }

  ConlluRow withMisc(List<String> items) {
    List<String> changed = new ArrayList<>(fields);
    changed.set(MISC, items.isEmpty() ? "_" : String.join("|", items));
    return new ConlluRow(line, changed);
  }

  boolean spaceAfter() {
    return !misc().contains("SpaceAfter=No");
  }

  /** The value of Entity in MISC; empty if there is none. */
  String brackets() {
    String prefix = "Entity=";
    return misc().stream()
        .filter(item -> item.startsWith(prefix))
        .map(item -> item.substring(prefix.length()))
        .collect(Collectors.joining());
  }
}
