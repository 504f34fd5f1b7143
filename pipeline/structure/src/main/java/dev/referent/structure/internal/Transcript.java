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
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the turns of a text whose lines start with their speakers' labels. */
final class Transcript {
  private static final Pattern LINE_START = Pattern.compile("(?m)^\\h*+(?=\\S)");
  private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");
  private static final Pattern FIRST_LINE = Pattern.compile("\\s*+(.{0,200})");
  private static final Pattern SPEECH =
      Pattern.compile("[.!?](?!\\w)|[。！？，…我你您]|(?:\\S++\\h++){3}\\S|\\p{IsHan}{5}");
  // Not "you", which a manual says after any label.
  private static final Pattern I_OR_QUESTION =
      Pattern.compile("(?i)\\b(?:i|me|my)\\b|\\?(?!\\w)|[我？]");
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
   * @param hidden the parts of the label that are no prose, such as its time
   * @param asColon what stands in the colon's place, if there is none
   */
  private record Label(
      String key,
      Span name,
      int end,
      boolean speech,
      boolean sure,
      List<Span> hidden,
      @Nullable Span asColon) {}

  private final Findings found;
  private final String text;
  private final Function<String, LabelKind> kinds;
  private final Map<String, LabelKind> knownKinds = new HashMap<>();
  private final int[] lineStarts;

  private Transcript(Findings found, Function<String, LabelKind> kinds) {
    this.found = found;
    this.kinds = kinds;
    text = found.text();
    lineStarts = LINE_START.matcher(text).results().mapToInt(MatchResult::end).toArray();
  }

  static boolean startsWithLabel(String line) {
    Matcher label = LabelLayout.COLON.pattern.matcher(line.stripLeading());
    return label.lookingAt() && hasShapeOfName(label.group("name"));
  }

  /** A text has one layout. */
  static void read(Findings found, Function<String, LabelKind> kinds) {
    if (found.turns().isEmpty()) {
      Transcript transcript = new Transcript(found, kinds);
      for (LabelLayout layout : LabelLayout.values()) {
        if (found.turns().isEmpty()) {
          transcript.addTurns(ofSpeakers(transcript.labels(layout), layout));
        }
      }
    }
  }

  private List<Label> labels(LabelLayout layout) {
    List<Label> labels = new ArrayList<>();
    Matcher label = layout.pattern.matcher(text);
    Matcher firstLine = FIRST_LINE.matcher(text);
    for (int line : lineStarts) {
      Interruption.check();
      if (!label.region(line, text.length()).lookingAt()) {
        continue;
      }
      String name = label.group("name").strip();
      String said =
          firstLine.region(label.end(), text.length()).lookingAt() ? firstLine.group(1) : "";
      if (hasShapeOfName(name)
          && !found.isVerbatim(label.start("name"))
          && !said.isEmpty()
          && OPENING_QUOTES.indexOf(said.charAt(0)) < 0
          && knownKinds.computeIfAbsent(name, kinds) != LabelKind.CAPTION) {
        labels.add(
            layout == LabelLayout.COLON
                ? withColon(label, name, said)
                : withoutColon(label, name, said, layout));
      }
    }
    return labels;
  }

  private Label withColon(Matcher label, String name, String said) {
    List<Span> times =
        Stream.of("before", "role", "after")
            .filter(part -> label.group(part) != null && CLOCK.matcher(label.group(part)).find())
            .map(part -> new Span(label.start(part), label.end(part)))
            .toList();
    boolean alone = label.group("alone") != null;
    boolean speech = SPEECH.matcher(said).find() || (alone && I_OR_QUESTION.matcher(said).find());
    return new Label(
        name.toLowerCase(Locale.ROOT),
        new Span(label.start("name"), label.start("name") + name.length()),
        label.end(),
        speech,
        speech && (knownKinds.get(name) == LabelKind.SPEAKER || (!times.isEmpty() && !alone)),
        times,
        alone ? new Span(label.start("alone"), label.end("alone")) : null);
  }

  /** Logs and lists have these layouts too, so it takes an I or a question to be sure. */
  private Label withoutColon(Matcher label, String name, String said, LabelLayout layout) {
    Span words = new Span(label.start("name"), label.start("name") + name.length());
    boolean personal = I_OR_QUESTION.matcher(said).find();
    return new Label(
        name.toLowerCase(Locale.ROOT),
        words,
        label.end(),
        personal || SPEECH.matcher(said).find(),
        layout == LabelLayout.ROLE || (personal && knownKinds.get(name) == LabelKind.SPEAKER),
        List.of(new Span(label.start(), words.start())),
        new Span(words.end(), label.end()));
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
  private static List<Label> ofSpeakers(List<Label> labels, LabelLayout layout) {
    Map<String, Long> uses =
        labels.stream().collect(Collectors.groupingBy(Label::key, Collectors.counting()));
    Predicate<Label> comesBack = label -> uses.getOrDefault(label.key, 0L) > 1;
    List<Label> sure = labels.stream().filter(Label::sure).toList();
    if (sure.isEmpty()
        || (layout.isAmbiguous()
            && (sure.stream().map(Label::key).distinct().count() < 2
                || sure.stream().noneMatch(comesBack)))) {
      return List.of();
    }
    Set<String> speakers =
        labels.stream()
            .filter(label -> label.sure || (label.speech && comesBack.test(label)))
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
    label.hidden.forEach(part -> found.hide(part.start(), part.end()));
    Span colon = label.asColon;
    if (colon != null) {
      boolean endsLine = CodePoints.isSpace(text.charAt(colon.end() - 1));
      found.showAs(colon.start(), colon.end(), endsLine ? ": " : ":");
    }
  }
}
