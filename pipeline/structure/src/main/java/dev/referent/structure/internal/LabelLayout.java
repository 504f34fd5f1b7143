package dev.referent.structure.internal;

import java.util.regex.Pattern;

/**
 * The ways in which a line can open with its speaker, the commonest first. Each pattern has the
 * group {@code name}.
 */
enum LabelLayout {
  /** "Mike:", perhaps with a time and a role, or a name and a time on a line of their own. */
  COLON(
      "(?<before>TIME\\h*+(?:--?>\\h*+TIME\\h*+|-\\h)?)?+NAME(?<role>\\h?[(（][^()（）\\n]{1,40}+[)）])??"
          + "(?:(?<after>\\h{0,4}TIME)?\\h?(?:：|:(?![!-~]))|(?<alone>,?\\h{1,4}TIME)\\h*+$)"),
  /** Markdown's "**Mike:**", where nothing else shows that the text is Markdown. */
  BOLD("\\*\\*NAME(?::\\*\\*|\\*\\*:)"),
  /** After a bullet, a quotation's mark or an at sign. */
  MARKED("(?:[-*•>]\\h|@)NAME:(?=\\s)"),
  /** As logs have it, in angle, square or lenticular brackets. */
  BRACKETS("(?:TIME\\h*+)?+[<\\[【]NAME[>\\]】](?![(\\[]):?+"),
  /** "Mike — Today at 9:15", on a line of its own. */
  DASH_AND_TIME("NAME\\h[—–-]\\h(?:(?:Today|Yesterday)\\hat\\h)?+TIME\\h*+$"),
  /** "[9:15] Mike", on a line of its own. */
  TIME_AND_LINE("TIME\\h++NAME(?:\\(\\d++\\))?+\\h*+\\R"),
  /** A play's "MIKE." or a screenplay's "MIKE". */
  CAPITALS("(?=\\p{Lu}{2})NAME(?<=\\p{Lu}{2})(?<!\\bMRS?|\\bMS|\\bDR)(?:\\.(?=\\s)|\\h*+\\R)"),
  /** A chat's role, alone on its line as a heading is. */
  ROLE("(?=(?i:user|assistant|human|ai|用户|助手)\\h*+$)NAME\\h*+\\R"),
  /** Before a dash or a tab, which is also how lists and tables go. */
  DASH("NAME(?:\\h[—–-](?=\\h)|\\t)");

  private static final String TIME =
      "[\\[(（]?(?:\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4},?[\\hT])?\\d{1,2}:\\d{2}(?::\\d{2})?+(?:[.,]\\d{1,3})?+(?:\\h?[AaPp][Mm]\\b|Z\\b)?+[\\])）]?+";
  private static final String NAME = "(?<name>[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.'’·\\- ]{0,39}?)";

  final Pattern pattern;

  LabelLayout(String shape) {
    pattern = Pattern.compile(shape.replace("TIME", TIME).replace("NAME", NAME), Pattern.MULTILINE);
  }

  /** Headings and lists look the same, so these count only for people who take turns. */
  boolean isAmbiguous() {
    return this == CAPITALS || this == ROLE || this == DASH;
  }
}
