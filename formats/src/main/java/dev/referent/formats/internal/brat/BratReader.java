package dev.referent.formats.internal.brat;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.LinkedIds;
import dev.referent.formats.internal.document.OneDocumentReader;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.WholeFile;
import dev.referent.formats.internal.jsonl.Offsets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads brat's standoff labels, and the text beside them. */
public final class BratReader extends OneDocumentReader {
  private static final Pattern SPAN =
      Pattern.compile(
          "(T\\S+)\\s+(\\S+)\\s+(\\d{1,9} +\\d{1,9}(?:;\\d{1,9} +\\d{1,9})*+)(?:\\s(.*))?",
          Pattern.DOTALL);
  // After its fields, any line may have a tab and free text.
  private static final Pattern TAIL = Pattern.compile("(?s)^(\\S++\\t\\S++ [^\\t]*+)\\t.*");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\u0085]+");
  private static final Pattern COREFERENCE =
      Pattern.compile("(?i)co-?ref.*|ident.*|equiv.*|anaphor.*|same.*|alias");

  private final Lines lines;
  private final ReadOptions options;

  public BratReader(Source source, Lines lines, ReadOptions options) {
    super(source, source.name().replaceFirst("(?i)\\.ann$", ""));
    this.lines = lines;
    this.options = options;
  }

  @Override
  protected SourceDocument read(String key) throws IOException {
    String saved = WholeFile.read(companion(".ann", ".txt"), options.charset(), options.maxChars());
    lines.requireWithinLimit(saved);
    List<Line> labels = new ArrayList<>();
    for (Line line = lines.peekContent(); line != null; line = lines.peekContent()) {
      line.requireDecoded();
      labels.add(line);
      lines.next();
    }
    // An editor may have changed the text's line ends or its byte-order mark since it was labelled.
    String text =
        Stream.of(saved, saved.replace("\r\n", "\n"), "\uFEFF" + saved)
            .filter(each -> fits(labels, each))
            .findFirst()
            .orElse(saved);
    Offsets offsets = Offsets.of(Document.of(text));
    LinkedIds ids = new LinkedIds();
    Set<String> warnings = new LinkedHashSet<>();
    for (Line line : labels) {
      String[] fields = BLANKS.split(TAIL.matcher(line.text()).replaceFirst("$1").strip(), -1);
      if (fields[0].startsWith("T")) {
        ids.add(
            fields[0],
            LabelledMention.of(span(line, offsets, text, warnings)),
            fields[1].equals(BratWriter.UNTYPED) ? null : fields[1],
            line);
      } else if (!fields[0].matches("[*REAMN#].*") || fields.length < 2) {
        throw line.problem(
            "expected a brat line, which starts with an id such as T1, R1 or *, but found "
                + Printable.quote(line.text()));
      } else if (fields[0].matches("\\*|R.*") && isCoreference(fields[1])) {
        List<String> members =
            Stream.of(fields)
                .skip(2)
                .map(argument -> argument.substring(argument.indexOf(':') + 1))
                .toList();
        members.forEach(member -> ids.link(member, members.get(0), line));
      } else {
        warnings.add(
            fields[0].matches("\\*|R.*")
                ? "links of the type "
                    + Printable.quote(fields[1])
                    + " are left out; --link-types names those that mean coreference"
                : "events, attributes and notes are left out");
      }
    }
    List<String> all = new ArrayList<>(warnings);
    return new SourceDocument(
        source.toString(),
        new LabelledDocument(key, Document.of(text), ids.entities(text, all), List.of()),
        true,
        null,
        null,
        Layout.NONE,
        all);
  }

  private boolean isCoreference(String type) {
    return options.linkTypes().isEmpty()
        ? COREFERENCE.matcher(type).matches()
        : options.linkTypes().contains(type);
  }

  private static boolean fits(List<Line> labels, String text) {
    Offsets offsets = Offsets.of(Document.of(text));
    try {
      labels.stream()
          .filter(line -> line.text().strip().startsWith("T"))
          .forEach(line -> span(line, offsets, text, new HashSet<>()));
      return true;
    } catch (SyntaxException e) {
      return false;
    }
  }

  private static Span span(Line line, Offsets offsets, String text, Set<String> warnings) {
    Matcher fields = SPAN.matcher(line.text().stripLeading());
    if (!fields.matches()) {
      throw line.problem(
          "expected an id, a type, a start, an end and the words, but found "
              + Printable.quote(line.text()));
    }
    int[] numbers =
        Stream.of(fields.group(3).split("[ ;]+", -1)).mapToInt(Integer::parseInt).toArray();
    List<Span> pieces = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      pieces.add(
          Optional.ofNullable(offsets.span(numbers[i], numbers[i + 1]))
              .orElseThrow(
                  () ->
                      line.problem("the span is empty or outside the text's " + offsets.bounds())));
    }
    if (pieces.size() == 1 && fields.group(4) == null) {
      return pieces.get(0);
    }
    String found =
        pieces.stream()
            .map(piece -> text.substring(piece.start(), piece.end()))
            .collect(Collectors.joining(" "));
    if (fields.group(4) != null && !withoutBlanks(found).equals(withoutBlanks(fields.group(4)))) {
      throw line.problem(
          "the text there is "
              + Printable.quote(found)
              + " and not "
              + Printable.quote(fields.group(4))
              + "; was it edited after it was labelled?");
    }
    Span whole =
        new Span(
            pieces.stream().mapToInt(Span::start).min().orElseThrow(),
            pieces.stream().mapToInt(Span::end).max().orElseThrow());
    if (!withoutBlanks(text.substring(whole.start(), whole.end())).equals(withoutBlanks(found))) {
      warnings.add("discontinuous mentions are taken from their first word to their last");
    }
    return whole;
  }

  private static String withoutBlanks(String text) {
    return BLANKS.matcher(text).replaceAll("");
  }
}
