package dev.referent.cli.internal.options;

import dev.referent.cli.internal.train.TrainCommand;
import dev.referent.evaluation.internal.Match;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Printable;
import dev.referent.tasks.internal.ValueType;
import java.nio.charset.Charset;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values, with messages that name the valid ones. */
public final class Converters {
  private Converters() {}

  public static void register(CommandLine parser) {
    choice(parser, Format.class);
    choice(parser, Match.class);
    choice(parser, TrainCommand.Recipe.class);
    choice(parser, TrainCommand.Decoder.class);
    parser.registerConverter(Charset.class, Converters::charset);
  }

  static <T> T parse(ValueType<T> type, String text) {
    try {
      return type.parser().apply(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(Printable.quote(text) + "; " + e.getMessage());
    }
  }

  private static <E extends Enum<E>> void choice(CommandLine parser, Class<E> type) {
    parser.registerConverter(
        type, text -> parse(ValueType.oneOf(List.of(type.getEnumConstants())), text));
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(
          "'" + name + "' is not a charset such as UTF-8, windows-1252, GBK or Big5");
    }
  }
}
