package dev.referent.chinese.internal.lexicon;

import static dev.referent.core.Gender.*;
import static dev.referent.core.GrammaticalNumber.PLURAL;
import static dev.referent.core.GrammaticalNumber.SINGULAR;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Pronoun;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pronoun's grammar, and the class of what it stands for where the form tells. */
public record PronounForm(Pronoun grammar, Agreement agreement, SemanticClass semanticClass) {
  private static final GrammaticalNumber EITHER = GrammaticalNumber.UNKNOWN;
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<=[我你您他她它们])(?:自己|本人|本身|个人|自身|大家|所有人|[两二三四几]个?人?|俩)$");
  private static final int LONGEST = 6;
  private static final Map<String, PronounForm> FORMS = new HashMap<>();

  static {
    personal(1, UNKNOWN, SINGULAR, "我 俺 吾 咱 朕 寡人 在下 鄙人 老夫 老朽 老衲 贫道 贫僧 本座 本宫 本王");
    personal(1, UNKNOWN, PLURAL, "我们 咱们 俺们 我等 我方");
    personal(2, UNKNOWN, SINGULAR, "你 您 妳 汝 阁下");
    personal(2, UNKNOWN, PLURAL, "你们 您们 妳们 诸位 各位");
    personal(3, MALE, SINGULAR, "他");
    personal(3, FEMALE, SINGULAR, "她");
    personal(3, UNKNOWN, PLURAL, "他们");
    personal(3, FEMALE, PLURAL, "她们");
    personal(0, UNKNOWN, PLURAL, "大家 大伙");
    personal(0, UNKNOWN, PLURAL, "两人 二人");
    personal(0, UNKNOWN, EITHER, "别人 他人 人家");
    personal(0, UNKNOWN, SINGULAR, "此人 其人");
    other(3, Pronoun.Use.PLAIN, NEUTER, SINGULAR, "它 牠");
    other(3, Pronoun.Use.PLAIN, NEUTER, PLURAL, "它们 牠们");
    other(3, Pronoun.Use.POSSESSIVE, UNKNOWN, EITHER, "其");
    other(0, Pronoun.Use.REFLEXIVE, UNKNOWN, EITHER, "自己 自身 本人 本身 自家");
    other(0, Pronoun.Use.PLAIN, UNKNOWN, PLURAL, "双方 两方 彼此 各自");
    other(0, Pronoun.Use.PLAIN, UNKNOWN, EITHER, "对方 前者 后者");
    other(0, Pronoun.Use.DEMONSTRATIVE, UNKNOWN, EITHER, "这 那 此");
    put(
        "这里 那里 这儿 那儿 这边 那边 此处 该处 此地 当地 本地",
        0,
        Pronoun.Use.DEMONSTRATIVE,
        new Agreement(NEUTER, SINGULAR, false),
        SemanticClass.LOC);
  }

  /** Whether the folded phrase is a pronoun with nothing added. */
  public static boolean isBare(String phrase) {
    return FORMS.containsKey(phrase);
  }

  /** Null for a folded phrase that is no pronoun. 他自己 and 我们两人 count as 他 and 我们. */
  public static @Nullable PronounForm of(String phrase) {
    PronounForm form = FORMS.get(phrase);
    return form != null
            || phrase.length() > LONGEST
            || phrase.length() < 2
            || !FORMS.containsKey(phrase.substring(0, 1))
        ? form
        : FORMS.get(EMPHASIS.matcher(phrase).replaceFirst(""));
  }

  private static void personal(int person, Gender gender, GrammaticalNumber number, String forms) {
    put(
        forms,
        person,
        Pronoun.Use.PLAIN,
        new Agreement(gender, number, number == SINGULAR),
        SemanticClass.PER);
  }

  private static void other(
      int person, Pronoun.Use use, Gender gender, GrammaticalNumber number, String forms) {
    put(forms, person, use, new Agreement(gender, number, false), SemanticClass.UNKNOWN);
  }

  /** The first of the forms stands for all. */
  private static void put(
      String forms, int person, Pronoun.Use use, Agreement agreement, SemanticClass semanticClass) {
    String[] all = forms.split(" ", -1);
    for (String form : all) {
      FORMS.put(form, new PronounForm(new Pronoun(all[0], person, use), agreement, semanticClass));
    }
  }
}
