package dev.referent.formats.internal.brat;

import dev.referent.core.Document;
import dev.referent.core.EntityType;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.jsonl.Offsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the labels of brat's standoff format, in which no piece of a span may hold a line break.
 */
public final class BratWriter {
  static final String UNTYPED = "Mention";

  private static final String LINK = "Coreference";
  private static final Pattern ENTITY_SECTION =
      Pattern.compile("(?ms)^\\h*+\\[entities]\\h*+(\\R)(.*?)(?=^\\h*+\\[|\\z)");
  private static final Pattern PIECE = Pattern.compile("\\V+");
  private static final Pattern UNFIT_IN_A_TYPE = Pattern.compile("[^\\p{L}\\p{N}_-]");

  private BratWriter() {}

  /** The annotation.conf with which brat lets a person correct our results. */
  public static String configuration() {
    return "[entities]\n"
        + UNTYPED
        + "\n"
        + Stream.of(EntityType.values())
            .filter(type -> type != EntityType.UNKNOWN)
            .map(type -> Printable.lower(type) + "\n")
            .collect(Collectors.joining())
        + "\n[relations]\n<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>\n"
        + LINK
        + "\tArg1:<ENTITY>, Arg2:<ENTITY>, <REL-TYPE>:symmetric-transitive\n\n[events]\n\n[attributes]\n";
  }

  /** An annotation.conf with any types of the document that it lacks, and no other change. */
  public static String withTypesOf(Annotated annotated, String configuration) {
    Matcher section = ENTITY_SECTION.matcher(configuration);
    if (!section.find()) {
      return configuration;
    }
    Set<String> known = Set.copyOf(List.of(section.group(2).split("[\\s!|]+", -1)));
    String missing =
        annotated.entities().stream()
            .map(BratWriter::type)
            .distinct()
            .filter(type -> !known.contains(type))
            .map(type -> type + section.group(1))
            .collect(Collectors.joining());
    return new StringBuilder(configuration).insert(section.start(2), missing).toString();
  }

  private static String type(LabelledEntity entity) {
    return entity.type() == null || entity.type().isEmpty()
        ? UNTYPED
        : UNFIT_IN_A_TYPE.matcher(entity.type()).replaceAll("_");
  }

  public static String labels(Annotated annotated, Consumer<String> dropped) {
    nameLosses(annotated, dropped);
    String text = annotated.document().text();
    Offsets offsets = Offsets.of(Document.of(text));
    StringBuilder spans = new StringBuilder();
    StringBuilder links = new StringBuilder();
    int count = 0;
    for (LabelledEntity entity : annotated.entities()) {
      String type = type(entity);
      if (entity.type() != null && !type.equals(entity.type())) {
        dropped.accept("blanks and marks in types (written as _)");
      }
      List<String> ids = new ArrayList<>();
      for (LabelledMention mention : entity.mentions()) {
        List<Span> pieces =
            PIECE
                .matcher(text)
                .region(mention.span().start(), mention.span().end())
                .results()
                .map(piece -> new Span(piece.start(), piece.end()))
                .toList();
        if (pieces.isEmpty()
            || !new Span(pieces.get(0).start(), pieces.get(pieces.size() - 1).end())
                .equals(mention.span())) {
          dropped.accept("line breaks at the edge of a mention");
        }
        if (!pieces.isEmpty()) {
          ids.add("T" + ++count);
          spans.append(
              "T"
                  + count
                  + "\t"
                  + type
                  + " "
                  + pieces.stream()
                      .map(piece -> offsets.start(piece) + " " + offsets.end(piece))
                      .collect(Collectors.joining(";"))
                  + "\t"
                  + pieces.stream()
                      .map(piece -> text.substring(piece.start(), piece.end()))
                      .collect(Collectors.joining(" "))
                  + "\n");
        }
      }
      links.append(ids.size() < 2 ? "" : "*\t" + LINK + " " + String.join(" ", ids) + "\n");
    }
    return spans.append(links).toString();
  }

  private static void nameLosses(Annotated annotated, Consumer<String> dropped) {
    annotated.source().layout().extras().forEach(dropped);
    if (annotated.resolution() == null && annotated.typesAndHeads().contains("heads")) {
      dropped.accept("heads and kinds of mention");
    }
    if (!annotated.document().turns().isEmpty()) {
      dropped.accept("speakers");
    }
    if (annotated.source().document().sentences().isPresent()) {
      dropped.accept("tokens and sentences");
    }
  }
}
