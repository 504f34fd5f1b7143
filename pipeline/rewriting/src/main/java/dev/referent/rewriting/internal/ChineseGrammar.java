package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.RewrittenDocument;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts a name in the place of a Chinese pronoun, with no spaces and no inflection. */
final class ChineseGrammar implements Grammar {
  private static final int LONGEST_COPY = 12;
  private static final Pattern PRONOUN = Pattern.compile("[他她它牠]们?|[我你您妳]");
  // After these a name would not be grammatical, or the pronoun is half of a reflexive.
  private static final Pattern CONTINUES_PRONOUN =
      Pattern.compile("(?:自己|本人|本身|自身|们|俩|[两二三几]个?人?$).*");
  private static final Pattern COPULA = Pattern.compile(".?是|为|成为|作为|身为|[担出曾现]?任|当选为?");
  private static final Pattern NAMES_NOBODY = Pattern.compile("每|任何|没有|所有|各|有人|谁");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BESIDE_CHINESE =
      Pattern.compile("(?<![\\p{IsLatin}\\d.]) | (?![\\p{IsLatin}\\d])");

  private final Analysis analysis;

  ChineseGrammar(Analysis analysis) {
    this.analysis = analysis;
  }

  @Override
  public Optional<Source> source(Phrase mention) {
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
            mention));
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    List<Edit> nested =
        IntStream.rangeClosed(source.first(), source.last())
            .boxed()
            .flatMap(
                i ->
                    inner
                        .apply(i)
                        .map(naming -> new Edit(analysis.token(i).span(), naming.words(), 0))
                        .stream())
            .toList();
    String typed =
        RewrittenDocument.apply(
            analysis.document().text(), analysis.span(source.first(), source.last()), nested);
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
            ? PRONOUN.matcher(mention.wording().extent()).matches()
                && !CONTINUES_PRONOUN.matcher(analysis.lower(mention.last() + 1)).matches()
            : mention.kind() == MentionKind.NOMINAL
                && mention.determiner() == Phrase.Determiner.DEMONSTRATIVE
                && !isPredicative(mention);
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
