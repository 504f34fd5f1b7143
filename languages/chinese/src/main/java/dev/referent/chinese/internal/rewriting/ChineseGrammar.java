package dev.referent.chinese.internal.rewriting;

import dev.referent.chinese.internal.lexicon.PronounForm;
import dev.referent.core.Edit;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts a name in the place of a Chinese pronoun, with no spaces and no inflection. */
public final class ChineseGrammar implements Grammar {
  private static final int LONGEST_TITLE = 20;
  private static final int LONGEST_VERB = 3;

  // After these a name would not be grammatical, or the pronoun is half of a reflexive.
  private static final Pattern CONTINUES_PRONOUN = Pattern.compile("(?:自己|本人|本身|自身|们|俩).*");
  private static final Pattern COUNTS_A_PLURAL = Pattern.compile("[两二三几]个?人?");
  private static final Pattern KIN = Pattern.compile("[父母子女妻夫兄弟姐妹]");
  private static final int LONGEST_NAMING = 3;
  private static final Pattern NAMING =
      Pattern.compile("[就便正]?是|[就便正]|名?叫[做作]?|[称]?[为作做]|[\"'“‘「『]");
  private static final Pattern BEFORE_A_SPEECH = Pattern.compile("[:\"“「『]");
  private static final Pattern OPENS_A_CLAUSE =
      Pattern.compile("[,;:]|说|表示|宣布|透露|承认|抱怨|认为|觉得|知道|发现|相信|希望|因为");
  private final Language language;
  private final Analysis analysis;
  private final ChineseSources sources;

  public ChineseGrammar(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
    sources = new ChineseSources(structure, analysis);
  }

  @Override
  public Optional<Source> source(Phrase mention, Span span) {
    return sources.of(mention, span);
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    return sources.naming(source, inner);
  }

  /** 该公司, but not 该局局长, where only the bureau is pointed at. */
  @Override
  public boolean standsForName(Phrase mention) {
    return mention.wording().extent().startsWith("该")
        && (mention.first() == mention.last()
            || (mention.first() + 1 == mention.last()
                && analysis.lower(mention.first()).equals("该")));
  }

  @Override
  public Optional<Span> replaceable(Phrase mention, boolean doubtful) {
    boolean fits =
        mention.isPronoun()
            ? takesAName(mention) && !isContinued(mention)
            : ((mention.kind() == MentionKind.NOMINAL
                        && mention.determiner() == Phrase.Determiner.DEMONSTRATIVE)
                    || language.isTitle(analysis, mention))
                && !sources.isPredicative(mention)
                && !isTitle(mention);
    return fits && !isInTitle(mention)
        ? Optional.of(analysis.span(mention.first(), mention.last()))
        : Optional.empty();
  }

  @Override
  public List<Edit> replace(Phrase mention, Span span, Naming naming, int entity) {
    Source source = naming.source();
    boolean several = source == null ? naming.group() : source.phrase().coordinated();
    boolean both = language.cues().pointer(analysis, mention) == Cues.Pointer.BOTH;
    return (both && !several) || isBeingNamed(mention, span, naming.words())
        ? List.of()
        : List.of(edit(span, naming.words() + particle(mention), entity));
  }

  /** Only where a sentence or a speech starts: within one, Chinese reads better without. */
  @Override
  public Optional<Edit> subject(int token, Naming naming, int entity) {
    int start = analysis.token(token).span().start();
    boolean opens =
        token == analysis.sentenceStart(analysis.token(token).sentence())
            || BEFORE_A_SPEECH.matcher(analysis.lower(token - 1)).matches();
    return opens
        ? Optional.of(edit(new Span(start, start), naming.words(), entity))
        : Optional.empty();
  }

  /** A space parts a Latin name from a Latin word or a number, which would run together. */
  private Edit edit(Span span, String words, int entity) {
    String text = analysis.document().text();
    boolean before =
        span.start() > 0 && isLatin(text.charAt(span.start() - 1)) && isLatin(words.charAt(0));
    boolean after =
        span.end() < text.length()
            && isLatin(text.charAt(span.end()))
            && isLatin(words.charAt(words.length() - 1));
    return new Edit(span, (before ? " " : "") + words + (after ? " " : ""), entity);
  }

  private static boolean isLatin(char character) {
    return Character.isDigit(character) || UnicodeScript.of(character) == UnicodeScript.LATIN;
  }

  /** The parser often takes the subject of an inner clause, as in 李总说他不来, for an object. */
  @Override
  public boolean mayShareClause(int one, int other) {
    int verbs = 0;
    for (int i = Math.min(one, other) + 1; i < Math.max(one, other); i++) {
      verbs += analysis.tag(i).equals("VV") ? 1 : 0;
      if (verbs > 1 || OPENS_A_CLAUSE.matcher(analysis.lower(i)).matches()) {
        return false;
      }
    }
    return true;
  }

  /** One verb after a phrase that opens the clause, and the clause's end. */
  @Override
  public boolean isPlainObject(Phrase object, Phrase subject) {
    return subject.last() + 1 < object.first()
        && object.first() - subject.last() <= LONGEST_VERB + 1
        && analysis.tag(subject.first() - 1).matches("PU|")
        && analysis.tag(object.last() + 1).matches("PU|SP|")
        && IntStream.range(subject.last() + 1, object.first())
            .allMatch(i -> analysis.tag(i).matches("VV|AD|AS"))
        && mayShareClause(subject.last(), object.first());
  }

  @Override
  public Optional<String> listed(List<String> names) {
    int last = names.size() - 1;
    return Optional.of(String.join("、", names.subList(0, last)) + "和" + names.get(last));
  }

  @Override
  public String annotation(String name) {
    return "[" + name + "]";
  }

  private boolean isContinued(Phrase pronoun) {
    String next = analysis.lower(pronoun.last() + 1);
    return CONTINUES_PRONOUN.matcher(next).matches()
        || (pronoun.agreement().number() != GrammaticalNumber.SINGULAR
            && COUNTS_A_PLURAL.matcher(next).matches());
  }

  /** Not 咱, which may include the hearer, nor the 其 of 其中, whose noun cannot stand alone. */
  private boolean takesAName(Phrase mention) {
    Pronoun pronoun = mention.pronoun();
    String form = mention.wording().extent();
    if (pronoun.use() == Pronoun.Use.POSSESSIVE) {
      int next = mention.last() + 1;
      return analysis.lower(next).length() > 1
          || KIN.matcher(analysis.lower(next)).matches()
          || analysis.tag(next).matches("V.|AD|P|BA|PU");
    }
    return PronounForm.isBare(form)
        && pronoun.use() == Pronoun.Use.PLAIN
        && (pronoun.person() > 1
            || (pronoun.person() == 1 && form.equals(pronoun.base()))
            || language.cues().pointer(analysis, mention) != Cues.Pointer.NONE);
  }

  /** The 父 of 其父 is a literary word, and takes the literary particle; 子公司 is an ordinary one. */
  private String particle(Phrase mention) {
    int next = mention.last() + 1;
    if (mention.pronoun().use() == Pronoun.Use.POSSESSIVE
        && KIN.matcher(analysis.lower(next)).matches()) {
      return analysis.lower(next + 1).equals("公司") ? "的" : "之";
    }
    return possesses(mention) ? "的" : "";
  }

  /** 其 holds its own 的 before a noun, but not as an object. A missing 的 is the lesser fault. */
  private boolean possesses(Phrase mention) {
    if (mention.pronoun().use() != Pronoun.Use.POSSESSIVE
        || analysis.token(mention.head()).relation().matches("i?obj|obl.*")) {
      return false;
    }
    int end = mention.last() + 1;
    while (analysis.tag(end).matches("NN|NR|JJ")) {
      end++;
    }
    return end > mention.last() + 1 && !analysis.lower(end).equals("的");
  }

  /** 大家称他为老周 says what he is called, whatever the parser makes of it. */
  private boolean isBeingNamed(Phrase mention, Span span, String name) {
    String text = analysis.document().text();
    int next = mention.last() + 1;
    while (next - mention.last() <= LONGEST_NAMING
        && NAMING.matcher(analysis.lower(next)).matches()) {
      next++;
    }
    int at = next < analysis.size() ? analysis.token(next).span().start() : span.end();
    return text.startsWith(name, at) && !text.startsWith("的", at + name.length());
  }

  /** A word for a person directly before a name is that person's title: 该局局长孙伟. */
  private boolean isTitle(Phrase mention) {
    return mention.agreement().personal() && language.isNameTag(analysis.tag(mention.last() + 1));
  }

  /** The words between 《 and 》 are a work's name, and change with nothing. */
  private boolean isInTitle(Phrase mention) {
    for (int i = mention.first() - 1; i >= Math.max(0, mention.first() - LONGEST_TITLE); i--) {
      String mark = analysis.token(i).word().form();
      if (mark.equals("《") || mark.equals("》")) {
        return mark.equals("《");
      }
    }
    return false;
  }
}
