package dev.referent.english.internal.phrases;

import dev.referent.core.Gender;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.PersonName;
import dev.referent.core.internal.analysis.PersonName.Style;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.lexicon.NameList;
import dev.referent.english.internal.lexicon.Spelling;
import dev.referent.languages.internal.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How English names are built. */
public final class EnglishNames implements NameGrammar {
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}]++(?:'\\p{L}{2,}+)?[+#]{0,2}|&");
  private static final Pattern DOTTED =
      Pattern.compile("(?<!\\p{L})(?:\\p{L}\\.){1,9}\\p{L}(?!\\p{L})");
  private static final Pattern POSSESSIVE = Pattern.compile(" ?'s(?!\\p{L})");
  private static final Pattern NICKNAME =
      Pattern.compile("(?<=\\p{L} )[\"(] ?\\p{L}+ ?[\")](?= \\p{L})");
  private static final Set<String> EPITHETS =
      Words.of("poor dear dearest old young little good my our oh");
  private static final Set<String> GENERATIONS = Words.of("jr sr ii iii");
  // A firm is called without these, where its legal form follows them.
  private static final Set<String> TRADES =
      Words.of("technologies systems holdings group industries enterprises motor platforms");
  private static final Set<String> MINOR = Words.of("of for and the in on de to at");
  private static final Set<String> GENERIC =
      Words.of(
          "academy act agency agreement airport army assembly association authority bank board cabinet center centre church city club college commission committee company congress constitution convention corporation council county court department firm foundation fund government group hall hospital hotel house institute league legislature library ministry museum navy office order palace park parliament party plan program project republic school senate service society state treaty trust union university");
  // The commonest of the US census of 1990.
  private static final Set<String> COMMONEST_SURNAMES =
      Words.of(
          "smith johnson williams jones brown davis miller wilson moore taylor anderson thomas jackson white harris martin thompson garcia martinez robinson clark rodriguez lewis lee walker");
  private static final Set<String> FUNCTION_WORDS =
      Words.of(
          "about after again against also although among another around became because been before being between both called came could does down during each early even every first from have here herself himself however including into itself just known last late later like made make many more most much must named next once only other over said same says several shall should since some still such than that their them then there these they this those though three through time today told took under until upon used very well went were what when where which while whom whose will with within without would year years your");
  private static final Map<String, String> SPELLINGS =
      pairs(
          "mister:mr mester:mr missus:mrs doctor:dr professor:prof reverend:rev capt:captain col:colonel gen:general lt:lieutenant sgt:sergeant sen:senator gov:governor mme:madame mlle:mademoiselle");
  private static final Map<String, String> LEGAL_FORMS =
      pairs(
          "inc:inc incorporated:inc corp:inc corporation:inc co:co company:co ltd:ltd limited:ltd llc:llc llp:llp plc:plc gmbh:gmbh ag:ag sa:sa nv:nv bv:bv ab:ab oy:oy spa:spa se:se pty:ltd");
  private static final Map<String, Title> TITLES = new HashMap<>();
  private static final int SHORTEST_TOPIC_WORD = 4;

  private record Title(Style style, Gender gender) {}

  static {
    titles(Style.COURTESY, Gender.MALE, "mr monsieur herr signor senor");
    titles(Style.COURTESY, Gender.FEMALE, "mrs madam ma'am madame frau signora senora");
    titles(Style.JUNIOR, Gender.MALE, "master");
    titles(Style.JUNIOR, Gender.FEMALE, "miss mademoiselle fraulein");
    titles(Style.KNIGHTHOOD, Gender.MALE, "sir don");
    titles(Style.KNIGHTHOOD, Gender.FEMALE, "dame");
    titles(Style.RANK, Gender.MALE, "lord duke earl count baron marquis viscount");
    titles(Style.RANK, Gender.FEMALE, "lady duchess countess baroness marchioness viscountess");
    titles(
        Style.RANK,
        Gender.UNKNOWN,
        "dr captain colonel major general lieutenant sergeant admiral commander");
    titles(Style.ROLE, Gender.MALE, "king prince emperor pope uncle father brother squire parson");
    titles(
        Style.ROLE, Gender.FEMALE, "ms queen princess empress aunt mother sister mistress widow");
    titles(
        Style.ROLE,
        Gender.UNKNOWN,
        "mx prof rev judge justice president senator governor mayor minister secretary chancellor bishop cousin inspector detective officer nurse");
  }

  private final Lexicon lexicon;

  public EnglishNames(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  @Override
  public List<String> words(String name) {
    String plain =
        DOTTED.matcher(plain(name)).replaceAll(letters -> letters.group().replace(".", ""));
    List<String> words = split(plain);
    return words.size() > 1 && words.get(0).equals("the") ? words.subList(1, words.size()) : words;
  }

  @Override
  public PersonName person(String name) {
    List<String> words = split(NICKNAME.matcher(plain(name)).replaceAll(""));
    int start = 0;
    int end = words.size();
    while (start < end - 1
        && (EPITHETS.contains(words.get(start)) || words.get(start).equals("the"))) {
      start++;
    }
    String title = "";
    Title kind = new Title(Style.NONE, Gender.UNKNOWN);
    for (int i = start; i < end; i++) {
      String word = SPELLINGS.getOrDefault(words.get(i), words.get(i));
      Title found = TITLES.get(word);
      // In "Mr King" and "Stephen King", the last word is a surname.
      if (found != null && (i < end - 1 || (i == start && title.isEmpty()))) {
        title = word;
        kind = found;
        start = i + 1;
      }
    }
    String ending = end - start > 1 ? words.get(end - 1) : "";
    end -= GENERATIONS.contains(ending) || ending.equals("esq") ? 1 : 0;
    int lists = start < end ? lexicon.nameLists(words.get(start)) : 0;
    return new PersonName(
        title,
        kind.style,
        List.copyOf(words.subList(start, end)),
        GENERATIONS.contains(ending) ? ending : "",
        kind.gender,
        NameList.MALE.isIn(lists)
            ? Gender.MALE
            : NameList.FEMALE.isIn(lists) ? Gender.FEMALE : Gender.UNKNOWN);
  }

  static boolean isLegalForm(String lower) {
    return LEGAL_FORMS.containsKey(lower.replace(".", ""));
  }

  @Override
  public ThingName thing(String name) {
    List<String> words = words(name);
    int end = words.size();
    while (end > 1
        && (LEGAL_FORMS.containsKey(words.get(end - 1))
            || (end < words.size() && words.get(end - 1).equals("and")))) {
      end--;
    }
    if (end == words.size()) {
      return new ThingName(words, "");
    }
    String form = LEGAL_FORMS.getOrDefault(words.get(words.size() - 1), "");
    return end > 1 && TRADES.contains(words.get(end - 1))
        ? new ThingName(List.copyOf(words.subList(0, end - 1)), words.get(end - 1) + " " + form)
        : new ThingName(List.copyOf(words.subList(0, end)), form);
  }

  @Override
  public boolean areFormsOfOneGivenName(String one, String other) {
    return FirstNames.arePetForms(one, other);
  }

  @Override
  public boolean isFamily(PersonName name, boolean withArticle) {
    return withArticle && !name.words().isEmpty() && name.last().endsWith("s");
  }

  @Override
  public Commonness commonness(PersonName name) {
    boolean given = NameList.FIRST_NAME.isIn(lexicon.nameLists(name.first()));
    boolean surname = NameList.SURNAME.isIn(lexicon.nameLists(name.last()));
    if (name.words().size() > 2 || !(name.isFull() ? given && surname : given || surname)) {
      return Commonness.RARE;
    }
    return COMMONEST_SURNAMES.contains(name.last()) ? Commonness.VERY_COMMON : Commonness.USUAL;
  }

  @Override
  public boolean isGeneric(List<String> words) {
    return words.size() == 1 && GENERIC.contains(words.get(0));
  }

  @Override
  public List<String> abbreviations(List<String> words) {
    return Stream.of(
            words.stream().filter(word -> !MINOR.contains(word)),
            words.stream().filter(word -> !word.equals("the")))
        .map(kept -> kept.map(word -> word.substring(0, 1)).collect(Collectors.joining()))
        .filter(initials -> initials.length() > 1)
        .distinct()
        .toList();
  }

  @Override
  public List<String> topicWords(String passage) {
    List<String> words = new ArrayList<>();
    // A pattern here would take a quarter of the time of linking a collection.
    for (int start = 0, end = 0; start < passage.length(); start = ++end) {
      while (end < passage.length()
          && (Character.isLetterOrDigit(passage.charAt(end))
              || CodePoints.modifiesPrevious(passage.charAt(end)))) {
        end++;
      }
      String word = Spelling.plain(passage.substring(start, end)).toLowerCase(Locale.ROOT);
      if (word.length() >= SHORTEST_TOPIC_WORD && !FUNCTION_WORDS.contains(word)) {
        words.add(word);
      }
    }
    return words;
  }

  private static String plain(String text) {
    return POSSESSIVE.matcher(Spelling.plain(text).toLowerCase(Locale.ROOT)).replaceAll("");
  }

  private static List<String> split(String plain) {
    return WORD.matcher(plain)
        .results()
        .map(word -> word.group().equals("&") ? "and" : word.group())
        .toList();
  }

  private static void titles(Style style, Gender gender, String words) {
    Words.of(words).forEach(word -> TITLES.put(word, new Title(style, gender)));
  }

  private static Map<String, String> pairs(String list) {
    return Words.of(list).stream()
        .map(pair -> pair.split(":", 2))
        .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1]));
  }
}
