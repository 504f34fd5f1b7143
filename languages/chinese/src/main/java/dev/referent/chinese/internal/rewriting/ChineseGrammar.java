package dev.referent.chinese.internal.rewriting;

import dev.referent.chinese.internal.lexicon.PronounForm;
import dev.referent.core.Edit;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Puts a name in the place of a Chinese pronoun, with no spaces and no inflection. */
public final class ChineseGrammar implements Grammar {
  private static final int LONGEST_COPY = 12;

  // After these a name would not be grammatical, or the pronoun is half of a reflexive.
  private static final Pattern CONTINUES_PRONOUN =
      Pattern.compile("(?:自己|本人|本身|自身|们|俩|[两二三几]个?人?$).*");
  private static final Pattern COPULA = Pattern.compile(".?是|为|成为|作为|身为|[担出曾现]?任|当选为?");
  private static final Pattern NAMES_NOBODY = Pattern.compile("每|任何|没有|所有|各|有人|谁");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BESIDE_CHINESE =
      Pattern.compile("(?<![\\p{IsLatin}\\d.]) | (?![\\p{IsLatin}\\d])");

  private final Language language;
  private final Structure structure;
  private final Analysis analysis;

  public ChineseGrammar(Language language, Structure structure, Analysis analysis) {
    this.language = language;
    this.structure = structure;
    this.analysis = analysis;
  }

  @Override
  public Optional<Source> source(Phrase mention, Span span) {
    int last = mention.last();
    for (int i = mention.last(); i > mention.first(); i--) {
      last =
          analysis.lower(i).equals("(") && analysis.lower(mention.last()).equals(")")
              ? i - 1
              : last;
    }
    while (last > mention.first() && analysis.lower(last).matches("[。,!?的]")) {
      last--;
    }
    if (mention.isPronoun()
        || last - mention.first() >= LONGEST_COPY
        || (!mention.isName()
            && (isPredicative(mention)
                || NAMES_NOBODY.matcher(mention.wording().extent()).lookingAt()))) {
      return Optional.empty();
    }
    return Optional.of(
        new Source(
            mention.first(),
            last,
            mention.isName()
                ? Source.Rank.NAME
                : mention.determiner() == Phrase.Determiner.INDEFINITE
                    ? Source.Rank.INDEFINITE
                    : Source.Rank.DEFINITE,
            mention,
            span));
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    StringBuilder typed = new StringBuilder();
    for (int i = source.first(); i <= source.last(); i++) {
      Span span = analysis.token(i).span();
      typed
          .append(
              i > source.first() && analysis.token(i - 1).span().end() < span.start() ? " " : "")
          .append(inner.apply(i).map(Naming::words).orElse(source.wording(structure, span)));
    }
    String words = BESIDE_CHINESE.matcher(SPACE.matcher(typed).replaceAll(" ")).replaceAll("");
    // 该 and 这 differ between the scripts, and 那 does not.
    return new Naming(
        source.rank() == Source.Rank.INDEFINITE ? words.replaceFirst("^一", "那") : words,
        false,
        source);
  }

  @Override
  public Optional<Span> replaceable(Phrase mention, boolean doubtful) {
    boolean fits =
        mention.isPronoun()
            ? takesAName(mention)
                && !CONTINUES_PRONOUN.matcher(analysis.lower(mention.last() + 1)).matches()
            : mention.kind() == MentionKind.NOMINAL
                && mention.determiner() == Phrase.Determiner.DEMONSTRATIVE
                && !isPredicative(mention)
                && !isTitle(mention);
    return fits ? Optional.of(analysis.span(mention.first(), mention.last())) : Optional.empty();
  }

  @Override
  public List<Edit> replace(Phrase mention, Span span, Naming naming, int entity) {
    return List.of(new Edit(span, naming.words(), entity));
  }

  @Override
  public String annotation(String name) {
    return "[" + name + "]";
  }

  /** Not 其, which holds its own 的, nor 咱, which may include the hearer. */
  private static boolean takesAName(Phrase mention) {
    Pronoun pronoun = mention.pronoun();
    String form = mention.wording().extent();
    return PronounForm.isBare(form)
        && pronoun.use() == Pronoun.Use.PLAIN
        && (pronoun.person() > 1 || (pronoun.person() == 1 && form.equals(pronoun.base())));
  }

  /** A word for a person directly before a name is that person's title: 该局局长孙伟. */
  private boolean isTitle(Phrase mention) {
    return mention.agreement().personal() && language.isNameTag(analysis.tag(mention.last() + 1));
  }

  private boolean isPredicative(Phrase mention) {
    int start = analysis.sentenceStart(analysis.token(mention.first()).sentence());
    for (int i = mention.first() - 1; i >= start && !analysis.lower(i).equals(","); i--) {
      if (COPULA.matcher(analysis.lower(i)).matches()) {
        return analysis.tag(mention.last() + 1).matches("PU|SP|");
      }
    }
    return false;
  }
}
