package dev.referent.structure.internal;

import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shows the cues of SRT and WebVTT as running text, so that a sentence may cross them. */
final class Subtitles {
  private static final Pattern LINE = Pattern.compile("([^\\r\\n]*+)(?:\\r\\n?|\\n|\\z)");
  private static final Pattern TIMING = Pattern.compile("\\h*+[\\d:]++[.,]\\d++\\h*+-->");
  private static final Pattern NUMBER = Pattern.compile("\\h*+\\d++\\h*+");
  private static final Pattern TAG =
      Pattern.compile(
          "<v(?:\\.[^\\s<>]*+)?\\h++([^<>]{1,100}+)>|</?[A-Za-z\\d][^<>]*+>|\\{\\\\[^{}]*+}");
  private static final Pattern NEW_SPEAKER =
      Pattern.compile("\\h*+(?:<[^<>]*+>)?((?:[-–]|>>|&gt;&gt;)\\h*+)");

  private final Findings found;
  private final String text;
  private final CharacterReferences references;
  private final Captions captions;
  private final boolean webVtt;
  private final List<Turn> turns = new ArrayList<>();
  private @Nullable String voice;
  private int voiceStart;

  private Subtitles(Findings found) {
    this.found = found;
    text = found.text();
    references = new CharacterReferences(found, true);
    captions = new Captions(text);
    webVtt = text.stripLeading().startsWith("WEBVTT");
  }

  /**
   * Throws {@link ReferentException} for an SRT text without a cue, of which nothing would be read.
   */
  static void read(Findings found) {
    new Subtitles(found).readLines();
  }

  private void readLines() {
    List<MatchResult> lines = LINE.matcher(text).results().toList();
    boolean inCue = false;
    boolean anyCue = false;
    for (int i = 0; i < lines.size(); i++) {
      Interruption.check();
      MatchResult line = lines.get(i);
      boolean timing = isTiming(line);
      boolean number =
          i + 1 < lines.size()
              && isTiming(lines.get(i + 1))
              && NUMBER.matcher(line.group(1)).matches();
      // SRT has nothing but cues, so a stray blank line ends none.
      inCue &= !(webVtt && line.group(1).isEmpty());
      if (inCue && !timing && !number) {
        readCueLine(new Span(line.start(), line.end(1)), isTiming(lines.get(i - 1)));
        found.omissions().soften(line.end(1), line.end());
      } else {
        found.hide(line.start(), line.end());
      }
      if (timing && voice != null && !continuesVoice(lines, i + 1)) {
        endVoice(line.start());
      }
      inCue |= timing;
      anyCue |= timing;
    }
    if (!anyCue && !webVtt && !text.isBlank()) {
      throw new ReferentException(
          "the subtitles have no cue, which starts with a line such as 00:00:01,000 --> 00:00:02,000");
    }
    endVoice(text.length());
    found.setTurns(turns);
    if (webVtt) {
      found.escape(new Span(0, text.length()), CharacterReferences::forHtml);
    }
  }

  private static boolean isTiming(MatchResult line) {
    return TIMING.matcher(line.group(1)).lookingAt();
  }

  /** A voice ends with its cue, unless the next one names it again. */
  private static boolean continuesVoice(List<MatchResult> lines, int next) {
    return next < lines.size() && lines.get(next).group(1).contains("<v");
  }

  private void readCueLine(Span line, boolean firstOfCue) {
    if (webVtt) {
      references.read(line);
    }
    int start = line.start();
    String words = TAG.matcher(text.substring(start, line.end())).replaceAll("");
    boolean afresh = !words.isBlank() && captions.startsAfresh(words, firstOfCue);
    Matcher dash = NEW_SPEAKER.matcher(text).region(start, line.end());
    if (dash.lookingAt()) {
      found.hide(dash.start(1), dash.end(1));
      found.omissions().separate(start);
    } else if (afresh || Transcript.startsWithLabel(words)) {
      found.omissions().separate(start);
    }
    Matcher tag = TAG.matcher(text).region(start, line.end());
    while (tag.find()) {
      String name =
          tag.group(1) == null ? "" : references.read(new Span(tag.start(1), tag.end(1))).strip();
      if (name.isEmpty() || name.equals(voice)) {
        found.hide(tag.start(), tag.end());
      } else {
        endVoice(tag.start());
        voice = name;
        voiceStart = tag.start();
        // The name is shown as a transcript's label is.
        found.omissions().separate(tag.start());
        found.hide(tag.start(), tag.start(1));
        found.addFixed(tag.start(1), tag.end(1));
        found.showAs(tag.end(1), tag.end(), ": ");
      }
    }
  }

  private void endVoice(int end) {
    if (voice != null) {
      turns.add(new Turn(new Span(voiceStart, end), voice));
      voice = null;
    }
  }
}
