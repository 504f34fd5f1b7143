package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.LabelKind;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the turns of a text whose lines start with their speakers' labels. */
final class Transcript {
  private static final String TIME =
      "[\\[(（]?(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4},?\\h)?\\d{1,2}:\\d{2}(?::\\d{2})?+(?:[.,]\\d{1,3})?+(?:\\h?[AaPp][Mm]\\b)?+[\\])）]?+";
  private static final Pattern LABEL =
      Pattern.compile(
          "(?m)^\\h*+(?<before>"
              + TIME
              + "\\h*+(?:-\\h)?)?+"
              + "(?<name>[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.'’·\\- ]{0,39}?)"
              + "(?<role>\\h?[(（][^()（）\\n]{1,40}+[)）])??"
              + "(?:(?<after>\\h{0,4}"
              + TIME
              + ")?\\h?(?:：|:(?![!-~]))|(?<alone>\\h{1,4}"
              + TIME
              + ")\\h*+$)");
  private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");
  private static final Pattern FIRST_LINE = Pattern.compile("\\s*+(.{0,200})");
  private static final Pattern SPEECH =
      Pattern.compile("[.!?](?!\\w)|[。！？，…]|(?:\\S++\\h++){3}\\S|\\p{IsHan}{5}");
  private static final Pattern PARAGRAPH_END = Pattern.compile("(?>\\R)\\h*+\\R");
  private static final String OPENING_QUOTES = "“「『‘\"";
  private static final int MOST_WORDS = 4;

  /** Labels that are further apart belong to no one conversation, unless they share a paragraph. */
  private static final int LONGEST_GAP = 3000;

  /**
   * A line that starts like a turn.
   *
   * @param end where what is said begins
   * @param speech whether that reads as speech, and not as the value of a field
   * @param times the parts of the label that tell the time
   * @param lacksColon whether the last of those stands in the colon's place
   */
  private record Label(
      String key,
      Span name,
      int end,
      boolean speech,
      boolean sure,
      List<Span> times,
      boolean lacksColon) {}

  private final Findings found;
  private final String text;

  private Transcript(Findings found) {
    this.found = found;
    text = found.text();
  }

  static boolean startsWithLabel(String line) {
    Matcher label = LABEL.matcher(line);
    return label.lookingAt() && hasShapeOfName(label.group("name"));
  }

  static void read(Findings found, Function<String, LabelKind> kinds) {
    if (found.turns().isEmpty()) {
      Transcript transcript = new Transcript(found);
      transcript.addTurns(ofSpeakers(transcript.labels(kinds)));
    }
  }

  private List<Label> labels(Function<String, LabelKind> kinds) {
    List<Label> labels = new ArrayList<>();
    Map<String, LabelKind> known = new HashMap<>();
    Matcher label = LABEL.matcher(text);
    Matcher firstLine = FIRST_LINE.matcher(text);
    while (label.find()) {
      Interruption.check();
      String name = label.group("name").strip();
      int start = label.start("name");
      String said =
          firstLine.region(label.end(), text.length()).lookingAt() ? firstLine.group(1) : "";
      if (!hasShapeOfName(name)
          || found.isVerbatim(start)
          || said.isEmpty()
          || OPENING_QUOTES.indexOf(said.charAt(0)) >= 0) {
        continue;
      }
      LabelKind kind = known.computeIfAbsent(name, kinds);
      List<Span> times =
          Stream.of("before", "role", "after", "alone")
              .filter(part -> label.group(part) != null && CLOCK.matcher(label.group(part)).find())
              .map(part -> new Span(label.start(part), label.end(part)))
              .toList();
      if (kind != LabelKind.CAPTION) {
        boolean speech = SPEECH.matcher(said).find();
        boolean alone = label.group("alone") != null;
        labels.add(
            new Label(
                name.toLowerCase(Locale.ROOT),
                new Span(start, start + name.length()),
                label.end(),
                speech,
                speech && (kind == LabelKind.SPEAKER || (!times.isEmpty() && !alone)),
                times,
                alone));
      }
    }
    return labels;
  }

  /** A clause that leads up to a colon is longer, or starts with a capital and ends without. */
  private static boolean hasShapeOfName(String name) {
    String[] words = name.strip().split(" +", -1);
    return name.codePoints().anyMatch(Character::isLetter)
        && words.length <= MOST_WORDS
        && !(Character.isUpperCase(name.charAt(0))
            && Character.isLowerCase(words[words.length - 1].charAt(0)));
  }

  /** Where one label is surely a speaker's, so is any other that comes back and says something. */
  private static List<Label> ofSpeakers(List<Label> labels) {
    if (labels.stream().noneMatch(Label::sure)) {
      return List.of();
    }
    Map<String, Long> uses =
        labels.stream().collect(Collectors.groupingBy(Label::key, Collectors.counting()));
    Set<String> speakers =
        labels.stream()
            .filter(label -> label.sure || (label.speech && uses.getOrDefault(label.key, 0L) > 1))
            .map(Label::key)
            .collect(Collectors.toSet());
    return labels.stream().filter(label -> speakers.contains(label.key)).toList();
  }

  /** A turn runs up to the next one. The last of a conversation ends with its paragraph. */
  private void addTurns(List<Label> labels) {
    List<Turn> turns = new ArrayList<>();
    Matcher paragraphEnd = PARAGRAPH_END.matcher(text);
    boolean answers = false;
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      boolean last = i + 1 == labels.size();
      int next = last ? text.length() : labels.get(i + 1).name.start();
      int said = CodePoints.skipSpaces(text, label.end, next);
      int end = paragraphEnd.region(said, next).find() ? paragraphEnd.start() : next;
      boolean answered = !last && next - end <= LONGEST_GAP;
      if (answers || answered) {
        turns.add(
            new Turn(
                new Span(label.name.start(), answered ? next : end),
                text.substring(label.name.start(), label.name.end())));
        show(label);
      }
      answers = answered;
    }
    found.setTurns(turns);
  }

  /** The label stays in the prose, since it is a mention of its speaker. */
  private void show(Label label) {
    found.addFixed(label.name.start(), label.end);
    for (Span time : label.times) {
      if (label.lacksColon && time.start() >= label.name.end()) {
        found.showAs(time.start(), time.end(), ":");
      } else {
        found.hide(time.start(), time.end());
      }
    }
  }
}
