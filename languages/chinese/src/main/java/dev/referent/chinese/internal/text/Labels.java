package dev.referent.chinese.internal.text;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.internal.analysis.LabelKind;
import java.util.regex.Pattern;

/** Tells a speaker's label from the other words that a colon follows. */
public final class Labels {
  private static final Pattern CAPTION =
      Pattern.compile(
          "注|.*(?:注意|备注|提示|警告|说明|例如|示例|如下|包括|时间|日期|地点|地址|电话|主题|标题|来源|摘要|附件|件人)|.*步骤.*|第.+[步章节条]|.+[说道]|note|step\\d*");
  private static final Pattern SPEAKER =
      Pattern.compile("[a-z甲乙丙丁男女问答我爸妈]|user|assistant|用户|助手|客服|[小老阿].|(?:说话|发言)人\\d*");

  /** A contract or a judgment names its parties so, and they speak only where they take turns. */
  private static final Pattern PARTY = Pattern.compile(".方|[原被]告人?");

  private static final int LONGEST_NAME = 3;

  private Labels() {}

  /** The label is folded, as the dictionary's words are. */
  public static LabelKind kindOf(String label, Gazetteer gazetteer) {
    if (label.isEmpty() || CAPTION.matcher(label).matches()) {
      return LabelKind.CAPTION;
    }
    boolean name =
        label.length() > 1
            && label.length() <= LONGEST_NAME
            && !gazetteer.entry(label).is(Entry.Flag.COMMON)
            && gazetteer.entry(label.substring(0, 1)).is(Entry.Flag.SURNAME);
    boolean person =
        name
            || SPEAKER.matcher(label).matches()
            || gazetteer.nearest(label).asNoun() == SemanticClass.PER;
    return person && !PARTY.matcher(label).matches() ? LabelKind.SPEAKER : LabelKind.UNKNOWN;
  }
}
