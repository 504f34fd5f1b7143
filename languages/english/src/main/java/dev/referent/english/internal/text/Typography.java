package dev.referent.english.internal.text;

import dev.referent.core.internal.analysis.LabelKind;
import dev.referent.english.internal.lexicon.Concept;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.lexicon.NameList;
import dev.referent.english.internal.lexicon.WordNet;
import dev.referent.languages.internal.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the dictionary says of a label before a colon, and of a hyphen at a line's end. */
public record Typography(Lexicon lexicon) {
  private static final Set<String> CAPTIONS =
      Words.of(
          "note notes nb n.b ps p.s tip hint warning caution important error info debug warn todo fixme example examples e.g step chapter section part page figure fig table item option rule"
              + " summary title subject re fw fwd from to cc bcc date sent time location source url http https faq tldr update edit input output usage returns result action decision price cost");
  private static final Set<String> SPEAKERS = Words.of("me you agent ai bot human rep speaker");
  private static final Pattern NUMBER = Pattern.compile("[ ._-]*+\\d*+[ .]*+$");

  /** WordNet has no pronouns, prepositions or conjunctions. */
  private static final Pattern FUNCTION_WORD =
      Pattern.compile(
          "(?:any|some|every)(?:one|body|thing)|\\w+sel(?:f|ves)|(?:here|there|where|what|when|which|who)\\w+|cannot|without|towards?|throughout");

  private static final int SHORTEST_PART = 3;

  public LabelKind kindOf(String label) {
    String name = NUMBER.matcher(label.toLowerCase(Locale.ROOT)).replaceFirst("");
    String last = name.substring(name.lastIndexOf(' ') + 1);
    String first = name.split(" ", 2)[0];
    if (isFirstName(first) && !CAPTIONS.contains(first)) {
      return LabelKind.SPEAKER;
    }
    if (CAPTIONS.contains(first) || CAPTIONS.contains(last)) {
      return LabelKind.CAPTION;
    }
    boolean person =
        last.length() == 1
            || SPEAKERS.contains(last)
            || !isWord(last)
            || lexicon.wordNet().concepts(last).contains(Concept.PERSON)
            || (first.endsWith(".") && NameList.SURNAME.isIn(lexicon.nameLists(last)));
    return person ? LabelKind.SPEAKER : LabelKind.UNKNOWN;
  }

  /** Two words that make none together are a compound, as "well-known" is, or else a name. */
  public boolean keepsHyphen(String before, String after) {
    return Math.min(before.length(), after.length()) >= SHORTEST_PART
        && !isWord(before + after)
        && lexicon.nameLists(before + after) == 0
        && !FUNCTION_WORD.matcher(before + after).matches()
        && isWord(before)
        && isWord(after);
  }

  private boolean isFirstName(String word) {
    return NameList.FIRST_NAME.isIn(lexicon.nameLists(word));
  }

  private boolean isWord(String word) {
    WordNet wordNet = lexicon.wordNet();
    return Stream.of(WordNet.Part.values())
        .anyMatch(part -> wordNet.hasLemma(part, word) || wordNet.uninflected(part, word) != null);
  }
}
