package dev.referent.formats.internal.conllu;

import dev.referent.formats.internal.document.Line;

/** A line such as "# name = value", or "# name" with an empty value. */
record Comment(String line, String name, String value) {
  static final String ENTITY_FIELDS = "global.Entity";

  static Comment parse(String line) {
    int equals = line.indexOf('=');
    String name =
        line.substring(line.indexOf('#') + 1, equals < 0 ? line.length() : equals).strip();
    return new Comment(line, name, equals < 0 ? "" : line.substring(equals + 1).strip());
  }

  static Comment of(String name, String value) {
    return new Comment("# " + name + (value.isEmpty() ? "" : " = " + value), name, value);
  }

  static boolean is(Line line) {
    return line.text().stripLeading().startsWith("#");
  }

  boolean startsDocument() {
    return name.equals("newdoc") || name.equals("newdoc id");
  }

  boolean startsParagraph() {
    return name.equals("newpar") || name.startsWith("newpar ");
  }
}
