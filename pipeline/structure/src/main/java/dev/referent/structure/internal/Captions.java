package dev.referent.structure.internal;

import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells where a cue starts a sentence though the one before has no full stop, as after a title. */
final class Captions {
  private static final Pattern LOWER_CASE_WORD = Pattern.compile("(?<!\\p{L})\\p{Ll}++");
  private static final Pattern CAPITALIZED = Pattern.compile("\\h*+[\"“]?(\\p{Lu}\\p{L}*+)(?![.])");
  private static final Pattern OPEN_END = Pattern.compile("[\\p{L}\\p{N})]\\h*+$");
  private static final Pattern STOP = Pattern.compile("[.!?]\\P{L}{0,3}$");
  private static final Pattern TWO_WORDS = Pattern.compile("\\p{L}\\h++\\p{L}");
  // A title leaves only its short words in lower case, and does not end with one.
  private static final Pattern NO_TITLE =
      Pattern.compile("(?<![\\p{L}-])\\p{Ll}(?:\\p{L}{3}|\\p{L}*+\\h*+$)");

  private final Set<String> ordinaryWords;
  private String previous = "";
  private boolean previousOpens = true;

  Captions(String text) {
    ordinaryWords =
        LOWER_CASE_WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  /** Takes each line of each cue in turn, without its tags. */
  boolean startsAfresh(String line, boolean firstOfCue) {
    Matcher word = CAPITALIZED.matcher(line);
    boolean afresh =
        firstOfCue
            && word.lookingAt()
            && OPEN_END.matcher(previous).find()
            && (isOrdinary(word.group(1)) || (previousOpens && isTitle(previous)));
    previousOpens = afresh || previous.isBlank() || STOP.matcher(previous).find();
    previous = line;
    return afresh;
  }

  private boolean isOrdinary(String word) {
    return !word.equals("I") && ordinaryWords.contains(word.toLowerCase(Locale.ROOT));
  }

  /** One word may be half of a name, and among capitals every cue would pass for a title. */
  private boolean isTitle(String line) {
    return !ordinaryWords.isEmpty()
        && TWO_WORDS.matcher(line).find()
        && !NO_TITLE.matcher(line).find();
  }
}
