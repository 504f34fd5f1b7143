package dev.referent.tasks.internal;

import dev.referent.formats.internal.document.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The values that an option takes.
 *
 * @param label stands for the value in a usage line
 * @param schema in JSON Schema
 * @param parser throws {@link IllegalArgumentException}, saying what it takes
 */
public record ValueType<T>(
    Kind kind, String label, Map<String, Object> schema, Function<String, T> parser) {
  /** How a front end takes the value. The items of a list are separated by commas. */
  public enum Kind {
    SWITCH,
    SINGLE,
    LIST,
    FILE
  }

  static final ValueType<Boolean> SWITCH =
      new ValueType<>(Kind.SWITCH, "", Map.of("type", "boolean"), ValueType::truth);
  static final ValueType<String> NAME =
      new ValueType<>(Kind.SINGLE, "NAME", Map.of("type", "string"), name -> name);
  static final ValueType<Path> FILE =
      new ValueType<>(Kind.FILE, "FILE", Map.of("type", "string"), Path::of);
  static final ValueType<Integer> COUNT =
      new ValueType<>(Kind.SINGLE, "N", Map.of("type", "integer", "minimum", 1), ValueType::whole);
  static final ValueType<Double> NUMBER =
      new ValueType<>(Kind.SINGLE, "X", Map.of("type", "number"), ValueType::number);
  static final ValueType<Double> PROBABILITY =
      new ValueType<>(
          Kind.SINGLE,
          "P",
          Map.of("type", "number", "minimum", 0, "maximum", 1),
          ValueType::number);

  /** Each under its name in lower case. */
  public static <E extends Enum<E>> ValueType<E> oneOf(List<E> values) {
    List<String> names = values.stream().map(Printable::lower).toList();
    return new ValueType<>(
        Kind.SINGLE,
        "NAME",
        Map.of("type", "string", "enum", names),
        name -> {
          int index = names.indexOf(name.strip().toLowerCase(Locale.ROOT));
          if (index < 0) {
            throw new IllegalArgumentException("valid values: " + String.join(", ", names));
          }
          return values.get(index);
        });
  }

  ValueType<List<T>> list() {
    return new ValueType<>(
        Kind.LIST,
        label,
        Map.of("type", "array", "items", schema),
        items ->
            items.isEmpty() ? List.of() : Stream.of(items.split(",", -1)).map(parser).toList());
  }

  private static boolean truth(String value) {
    if (!value.matches("(?i)true|false|")) {
      throw new IllegalArgumentException("it takes true or false");
    }
    return !value.equalsIgnoreCase("false");
  }

  private static double number(String value) {
    try {
      return Double.parseDouble(value);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("it takes a number", e);
    }
  }

  private static int whole(String value) {
    double number = number(value);
    if (number != (int) number) {
      throw new IllegalArgumentException("it takes a whole number up to " + Integer.MAX_VALUE);
    }
    return (int) number;
  }
}
