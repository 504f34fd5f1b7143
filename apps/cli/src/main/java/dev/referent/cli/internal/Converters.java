package dev.referent.cli.internal;

import dev.referent.cli.internal.options.Recipe;
import dev.referent.cli.internal.shell.Words;
import dev.referent.cli.internal.train.TrainCommand;
import dev.referent.core.EntityType;
import dev.referent.core.RewriteStyle;
import dev.referent.evaluation.internal.Match;
import dev.referent.formats.internal.Format;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads option values, with messages that name the valid ones. */
final class Converters {
  private Converters() {}

  static void register(CommandLine parser) {
    choice(parser, Format.class);
    choice(parser, Match.class);
    choice(parser, RewriteStyle.class);
    choice(parser, EntityType.class);
    choice(parser, Recipe.class);
    choice(parser, TrainCommand.Decoder.class);
    parser.registerConverter(Charset.class, Converters::charset);
  }

  private static <E extends Enum<E>> void choice(CommandLine parser, Class<E> type) {
    parser.registerConverter(
        type,
        value -> {
          List<String> names = Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
          int index = names.indexOf(value.toLowerCase(Locale.ROOT));
          if (index < 0) {
            throw new TypeConversionException(
                "'" + value + "' is not one of " + String.join(", ", names));
          }
          return type.getEnumConstants()[index];
        });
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
