package dev.referent.chinese.internal.phrases;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Entry.Flag;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Phrase.Determiner;
import dev.referent.core.internal.analysis.Token;
import java.util.regex.Pattern;

/** What a folded noun phrase's own characters say of its class, gender and number. */
final class Nouns {
  private static final String NUMBER = "[\\d〇零一二两三四五六七八九十廿百千万亿几数多余半,.]";
  private static final Pattern DATE =
      Pattern.compile(
          ".*(?:"
              + NUMBER
              + "(?:年|月|日|号|世纪|年代)|元年|正月|(?:周|星期|礼拜)[一二三四五六日天]|[今明昨前后去当同次翌那这本该上下]个?(?:天|日|年|月|周|晚|早|夜|星期)|周末)(?:[初末底中前后间春夏秋冬]|[早晚]上|[上下]午|[上中下]旬|[初中末晚早]期)?");
  private static final Pattern MONEY =
      Pattern.compile(
          ".*" + NUMBER + "(?:.{0,2}[元镑圆币]|块钱?|美金|卢[布比]|法郎|比索|[文角毛]钱?|便士|大钱)|[$£€¥].*\\d.*");
  private static final Pattern PLURAL =
      Pattern.compile(
          ".*(?:们|等人?|夫妇|父母|兄弟|姐妹|民众|群众|公众)|(?:[这那一有]些|许多|很多|不少|大量|所有|各|众|诸|部分|其他|其余|多数|全体|.?一[群批伙对双]).*|[这那]?(?:[两二三四五六七八九十百千几数多2-9]|\\d\\d)"
              + NUMBER
              + "*[个名位家所座条辆架艘支国人].*");
  private static final Pattern SINGULAR = Pattern.compile("(?:[这那该此本]|另?一[个名位家所座条辆架艘支间只]).+");
  private static final Pattern FEMALE = Pattern.compile("女.*|.*[女妻母妈姐妹婆姑娘嫂婶姨妇妃]");
  private static final Pattern MALE = Pattern.compile("男.*|.*(?:先生|[男父爸爹兄弟哥叔伯爷])");

  private Nouns() {}

  /** Dates and amounts are told by their form. */
  static SemanticClass classByForm(String phrase) {
    return DATE.matcher(phrase).matches()
        ? SemanticClass.DATE
        : MONEY.matcher(phrase).matches() ? SemanticClass.MONEY : SemanticClass.UNKNOWN;
  }

  /** Of a noun for a person. */
  static Gender gender(String noun, Gazetteer gazetteer) {
    Entry entry = gazetteer.nearest(noun);
    if (entry.is(Flag.MALE) || entry.is(Flag.FEMALE)) {
      return entry.is(Flag.MALE) ? Gender.MALE : Gender.FEMALE;
    }
    return noun.endsWith("父母") || noun.endsWith("夫妇") || noun.endsWith("子女")
        ? Gender.UNKNOWN
        : FEMALE.matcher(noun).matches()
            ? Gender.FEMALE
            : MALE.matcher(noun).matches() ? Gender.MALE : Gender.UNKNOWN;
  }

  static GrammaticalNumber number(String phrase) {
    return PLURAL.matcher(phrase).matches()
        ? GrammaticalNumber.PLURAL
        : SINGULAR.matcher(phrase).matches()
            ? GrammaticalNumber.SINGULAR
            : GrammaticalNumber.UNKNOWN;
  }

  /** By the first word of a phrase of several characters. */
  static Determiner determiner(Token first) {
    String word = first.lower();
    if (word.isEmpty() || first.word().isCapitalized()) {
      return Determiner.NONE;
    }
    if ("这那该此".indexOf(word.charAt(0)) >= 0) {
      return Determiner.DEMONSTRATIVE;
    }
    if (word.equals("一") || word.matches("一[个名位家]|某.?|另一?.?")) {
      return Determiner.INDEFINITE;
    }
    return switch (first.tag()) {
      case "PN" -> Determiner.POSSESSIVE;
      case "DT", "CD" -> Determiner.QUANTIFIER;
      default -> Determiner.NONE;
    };
  }
}
