package dev.referent.chinese.internal.phrases;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.PersonName.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How Chinese names are built, in either script. A thing's words are its characters. */
public final class ChineseNames implements NameGrammar {
  private static final Pattern UNIT = Pattern.compile("\\p{IsHan}|[\\p{L}\\p{N}&&[^\\p{IsHan}]]+");
  private static final Pattern FORM =
      Pattern.compile(
          "(?<=..)(?:(技术|科技|控股|实业)?(?:集团)?(?:股份)?(?:有限)?(?:责任)?(?<![分子])公司|集团|(?<!城|都|超)市|省)$");
  private static final Pattern GENERIC =
      Pattern.compile("[本该]?(?:公司|集团|政府|法院|学校|大学|医院|银行|委员会|董事会|国会|议会)");
  private static final Pattern CONTENT =
      Pattern.compile("[\\p{IsHan}&&[^的了是在和与及也都就而他她它们我你这那其为于以有不一个说年月日]]{2,}|[a-z]{4,}");
  private static final String COMMONEST_SURNAMES = "王李张刘陈杨黄赵吴周";
  private static final int MOST_ABBREVIATED = 10;

  private final Script script;
  private final Gazetteer gazetteer;

  public ChineseNames(Script script, Gazetteer gazetteer) {
    this.script = script;
    this.gazetteer = gazetteer;
  }

  @Override
  public List<String> words(String name) {
    return UNIT.matcher(plain(name)).results().map(unit -> unit.group()).toList();
  }

  @Override
  public PersonName person(String name) {
    String plain = plain(name);
    boolean onlyTitle = Names.isTitle(plain);
    String bare = onlyTitle ? "" : Names.bare(plain);
    String title = plain.substring(bare.length());
    NameParts parts = Names.ofPerson(bare, title, List.of(), gazetteer);
    return new PersonName(
        title,
        title.isEmpty() ? Style.NONE : Style.ROLE,
        Stream.of(parts.firstName(), parts.lastName()).filter(part -> !part.isEmpty()).toList(),
        "",
        parts.titleGender(),
        Names.gender(parts));
  }

  @Override
  public ThingName thing(String name) {
    String plain = plain(name);
    Matcher form = FORM.matcher(plain);
    return form.find()
        ? new ThingName(
            words(plain.substring(0, form.start())),
            form.group().length() > 1 ? Objects.toString(form.group(1), "") + "公司" : form.group())
        : new ThingName(words(plain), "");
  }

  @Override
  public Commonness commonness(PersonName name) {
    if (!gazetteer.entry(name.last()).is(Entry.Flag.SURNAME)) {
      return Commonness.RARE;
    }
    // A dictionary lists the famous, and a name of two characters has far more bearers.
    boolean famous = name.isFull() && gazetteer.entry(name.last() + name.first()).isOnlyProper();
    return famous
        ? Commonness.RARE
        : name.first().length() == 1 && COMMONEST_SURNAMES.contains(name.last())
            ? Commonness.VERY_COMMON
            : Commonness.USUAL;
  }

  @Override
  public boolean isGeneric(List<String> words) {
    return GENERIC.matcher(String.join("", words)).matches();
  }

  /** Those that the dictionary gives for it, such as 北大. */
  @Override
  public List<String> abbreviations(List<String> words) {
    List<String> found = new ArrayList<>();
    String name = String.join("", words);
    int size = words.size() > MOST_ABBREVIATED ? 0 : words.size();
    for (int second = 1; second < size; second++) {
      for (int third = second; third < size; third++) {
        String brief = words.get(0) + words.get(second) + (third > second ? words.get(third) : "");
        if (gazetteer.abbreviates(brief, name)) {
          found.add(brief);
        }
      }
    }
    return found;
  }

  /** Pairs of neighbouring characters, which need no segmenter. */
  @Override
  public List<String> topicWords(String passage) {
    List<String> words = new ArrayList<>();
    for (Matcher run = CONTENT.matcher(plain(passage)); run.find(); ) {
      int[] points = run.group().codePoints().toArray();
      if (!Character.isIdeographic(points[0])) {
        words.add(run.group());
        continue;
      }
      for (int i = 0; i + 1 < points.length; i++) {
        words.add(new String(points, i, 2));
      }
    }
    return words;
  }

  private String plain(String text) {
    return script.fold(text).toLowerCase(Locale.ROOT);
  }
}
