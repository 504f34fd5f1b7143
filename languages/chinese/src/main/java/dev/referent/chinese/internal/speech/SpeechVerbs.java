package dev.referent.chinese.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The verbs that introduce or follow speech. */
public final class SpeechVerbs {
  private static final Pattern VERB =
      Pattern.compile(
          ".{0,2}[说道问答喊嚷称]|叫|讲|写|曰|表示|指出|强调|补充|解释|告诉|回答|回应|回忆|认为|透露|宣布|声明|重申|警告|坦言|承认|提到|评论|心想|想");
  private static final Set<String> LOOKALIKES =
      Set.of("知道", "难道", "街道", "小说", "报道", "味道", "访问", "名称", "简称", "顾问", "频道", "轨道", "传说");

  private static final int LONGEST_TAG = 4;

  private SpeechVerbs() {}

  /** In ”沈月问。 the place shows a verb, which the tagger often takes for part of the name. */
  private static boolean endsTag(Analysis analysis, int token) {
    return analysis.lower(token + 1).equals("。")
        && IntStream.range(token - LONGEST_TAG, token)
            .anyMatch(i -> analysis.lower(i).equals("\"") && analysis.tag(i - 1).equals("PU"));
  }

  public static boolean isAt(Analysis analysis, int token) {
    String word = analysis.lower(token);
    return (analysis.tag(token).equals("VV") || word.equals("道") || endsTag(analysis, token))
        && VERB.matcher(word).matches()
        && !LOOKALIKES.contains(word);
  }
}
