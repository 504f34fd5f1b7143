package dev.referent.chinese.internal.phrases;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.NameParts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes folded names apart, and guesses a person's gender from one. */
public final class Names {
  private static final Pattern TITLE =
      Pattern.compile(
          "(?:先生|女士|小姐|太太|夫人|老师|教授|博士|医生|律师|法官|将军|总统|主席|总理|首相|议员|[部市省校院局处科会队]长|(?:总|副总)?经理|老板|同志|爵士|神父|牧师|老爷|[大二三四五六七八九]?[嫂叔婶哥姐爷妈])$");
  private static final Pattern ROLE = Pattern.compile(Parties.ROLE + "|董事长|总裁|c[eftoim]o");
  private static final Pattern SHORT_NAME = Pattern.compile("\\p{IsHan}{2,3}");
  private static final Pattern NICKNAME = Pattern.compile("[老小阿]\\p{IsHan}");

  // Common in women's given names, and in the transcription of foreign women's names.
  private static final String FEMININE = "娜妮娅莉丽莎玛妲婷娟芳芬秀梅兰玲珍珠琳雯淑慧惠凤燕霞萍莲翠媛婉姬嫣妍怡薇蕾黛丝茜芙蓉菁瑶珊莺娥姿娇女";

  // These tell only at the end of a Chinese given name.
  private static final String ENDS_A_WOMANS_NAME = "英静雪月花香琴芸颖莹洁艳红菊桂荷蕊萱彤悦妙婕倩璐琪蓓茹柔婵娴姗晴岚芝苓荔美仪盈露";
  private static final String ENDS_A_MANS_NAME =
      "伟强军国刚勇峰涛杰斌鹏浩磊波雄豪彪飞龙虎山川海江德志建柱栋坤凯康亮超锋钢铁武兵民福贵财富昌盛东忠义胜振毅俊博翔鸿泽昊宏根宝成生才伯仲松柏岳腾骏哲轩辉";

  private Names() {}

  /** Whether the folded phrase is a title or a party's role, with no name. */
  public static boolean isTitle(String phrase) {
    return TITLE.matcher(phrase).matches() || ROLE.matcher(phrase).matches();
  }

  /** A surname and one or two more characters, which make no common word for a person. */
  static boolean hasShapeOfPersons(String phrase, Gazetteer gazetteer) {
    return SHORT_NAME.matcher(phrase).matches()
        && gazetteer.entry(phrase.substring(0, 1)).is(Entry.Flag.SURNAME)
        && gazetteer.nearest(phrase).asNoun() != SemanticClass.PER
        && Endings.classOf(phrase) != SemanticClass.PER;
  }

  /** The name without a title that follows it. */
  static String bare(String name) {
    Matcher title = TITLE.matcher(name);
    return title.find() && title.start() > 0 ? name.substring(0, title.start()) : name;
  }

  /** {@code words} are those of a Latin name, whose spaces the folded name has lost. */
  static NameParts ofPerson(String name, String title, List<String> words, Gazetteer gazetteer) {
    return parts(name, words, gazetteer)
        .withTitle(title, title.isEmpty() ? Gender.UNKNOWN : Nouns.gender(title, gazetteer), false);
  }

  private static NameParts parts(String name, List<String> words, Gazetteer gazetteer) {
    List<String> parts = name.indexOf('·') > 0 ? List.of(name.split("·", -1)) : words;
    if (parts.size() > 1) {
      return NameParts.of(parts.get(0), parts.get(parts.size() - 1));
    }
    if (NICKNAME.matcher(name).matches()) {
      return NameParts.of("", name.substring(1));
    }
    for (int surname = 2; surname >= 1; surname--) {
      int given = name.length() - surname;
      if (given >= 1
          && given <= 2
          && gazetteer.entry(name.substring(0, surname)).is(Entry.Flag.SURNAME)) {
        return NameParts.of(name.substring(surname), name.substring(0, surname));
      }
    }
    return NameParts.of("", name);
  }

  /** A place or body is often called by its first character, and a Latin one by its initials. */
  static NameParts ofThing(String name, List<String> latinWords) {
    String acronym =
        latinWords.size() > 1
            ? latinWords.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining())
            : name.isEmpty() || !Character.isIdeographic(name.charAt(0))
                ? ""
                : name.substring(0, 1);
    return NameParts.of("", name).withAcronym(acronym);
  }

  static Gender gender(NameParts parts) {
    if (parts.titleGender() != Gender.UNKNOWN) {
      return parts.titleGender();
    }
    String given = parts.firstName().isEmpty() ? parts.lastName() : parts.firstName();
    if (parts.title().isEmpty() && LatinNames.gender(given) != Gender.UNKNOWN) {
      return LatinNames.gender(given);
    }
    // With a title, a gender would count as told, and these endings only guess it.
    boolean chinese =
        parts.lastName().length() == 1 && !parts.firstName().isEmpty() && parts.title().isEmpty();
    if (!chinese && given.length() < 2) {
      return Gender.UNKNOWN;
    }
    char last = given.charAt(given.length() - 1);
    if (FEMININE.indexOf(last) >= 0 || (chinese && ENDS_A_WOMANS_NAME.indexOf(last) >= 0)) {
      return Gender.FEMALE;
    }
    return chinese && ENDS_A_MANS_NAME.indexOf(last) >= 0 ? Gender.MALE : Gender.UNKNOWN;
  }
}
