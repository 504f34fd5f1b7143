package dev.referent.chinese.internal.rewriting;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Cuts a Chinese mention down to its bare name or description, and spells that out. */
final class ChineseSources {
  private static final int LONGEST_COPY = 12;
  private static final Pattern COPULA = Pattern.compile(".?是|为|成为|作为|身为|[担出曾现]?任|当选为?");
  private static final Pattern NAMES_NOBODY = Pattern.compile("每|任何|没有|所有|各|有人|谁");
  private static final String CLASSIFIER = "[个位名只头匹辆台艘架条根张把本篇封件款部家座间份套块支颗棵瓶箱双批群]";
  private static final Pattern ONE = Pattern.compile("一(?:" + CLASSIFIER + "|[些种项笔]).+");
  private static final Pattern FIRST = Pattern.compile("一[号期楼班审级]");
  private static final Pattern SEVERAL = Pattern.compile("[两二三四五六七八九十百千万几]+多?" + CLASSIFIER + ".+");
  // 张 is also a surname, and 本 means "this".
  private static final Pattern ONLY_A_CLASSIFIER = Pattern.compile("(?![张本])" + CLASSIFIER);
  private static final Pattern NO_NOUN = Pattern.compile("[这那]?一?" + CLASSIFIER);
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BESIDE_CHINESE =
      Pattern.compile("(?<![\\p{IsLatin}\\d.]) (?![\\p{IsLatin}\\d])");

  private final Structure structure;
  private final Analysis analysis;

  ChineseSources(Structure structure, Analysis analysis) {
    this.structure = structure;
    this.analysis = analysis;
  }

  Optional<Source> of(Phrase mention, Span span) {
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
        || isEndOfAList(mention)
        || (!mention.isName()
            && (isPredicative(mention)
                || lacksItsNoun(mention)
                || NAMES_NOBODY.matcher(mention.wording().extent()).lookingAt()))) {
      return Optional.empty();
    }
    int first = startWithOwner(mention);
    int start = first < mention.first() ? analysis.token(first).span().start() : span.start();
    return Optional.of(
        new Source(first, last, rank(mention), mention, new Span(start, span.end())));
  }

  /** 阿里和百度 is not all of 腾讯、阿里和百度. */
  private boolean isEndOfAList(Phrase mention) {
    return mention.coordinated()
        && analysis.lower(mention.first() - 1).equals("、")
        && !analysis.tag(mention.first() - 2).equals("CD");
  }

  /** Without the 周大川的 before it, 妈妈 would be the writer's own. */
  private int startWithOwner(Phrase mention) {
    int particle = mention.first() - 1;
    if (mention.isName()
        || !mention.agreement().personal()
        || !analysis.lower(particle).equals("的")) {
      return mention.first();
    }
    int owner = particle;
    while (mention.last() - owner < LONGEST_COPY && analysis.tag(owner - 1).equals("NR")) {
      owner--;
    }
    return owner < particle ? owner : mention.first();
  }

  /** 那台 and 新的 say no more than a pronoun does. */
  private boolean lacksItsNoun(Phrase mention) {
    return NO_NOUN.matcher(mention.wording().extent()).matches()
        || (analysis.lower(mention.last()).equals("的")
            && !analysis.tag(mention.last() - 1).matches("N[NR]|FW"));
  }

  /** A bare noun, such as 云眠床垫, tells more than 那东西 or a single character does. */
  private Source.Rank rank(Phrase mention) {
    if (mention.determiner() == Phrase.Determiner.INDEFINITE || opensWithClassifier(mention)) {
      return Source.Rank.INDEFINITE;
    }
    boolean vague =
        mention.determiner() == Phrase.Determiner.DEMONSTRATIVE
            || mention.wording().extent().length() == 1;
    return mention.isName()
        ? Source.Rank.NAME
        : vague ? Source.Rank.INDEFINITE : Source.Rank.DEFINITE;
  }

  /** After a verb, speech leaves out the 一 of 买了一辆车. */
  private boolean opensWithClassifier(Phrase mention) {
    String first = analysis.lower(mention.first());
    return !mention.isName()
        && (mention.first() < mention.last()
            ? ONLY_A_CLASSIFIER.matcher(first).matches()
                && analysis.tag(mention.first() - 1).matches("V.|AS")
            : first.equals("个人") && analysis.lower(mention.first() - 1).endsWith("有"));
  }

  Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    StringBuilder typed = new StringBuilder();
    for (int i = source.first(); i <= source.last(); i++) {
      Span span = analysis.token(i).span();
      // 他妈 needs no 的, but 周大川的妈 does.
      String particle =
          i < source.last() && !analysis.lower(i + 1).matches("的|[和与及跟、]|以及") ? "的" : "";
      typed
          .append(
              i > source.first() && analysis.token(i - 1).span().end() < span.start() ? " " : "")
          .append(
              inner
                  .apply(i)
                  .map(name -> name.words() + particle)
                  .orElse(source.wording(structure, span)));
    }
    String words = BESIDE_CHINESE.matcher(SPACE.matcher(typed).replaceAll(" ")).replaceAll("");
    return new Naming(madeDefinite(source.phrase(), words), false, source);
  }

  /** 该 and 这 differ between the scripts, and 那 does not. The 一 of 一号线 counts nothing. */
  private String madeDefinite(Phrase phrase, String words) {
    boolean counts = !phrase.isName() || phrase.determiner() == Phrase.Determiner.INDEFINITE;
    String folded = counts && !phrase.coordinated() ? phrase.wording().extent() : "";
    if (ONE.matcher(folded).matches()
        || (phrase.determiner() == Phrase.Determiner.INDEFINITE
            && !FIRST.matcher(folded).lookingAt())) {
      return words.replaceFirst("^一", "那");
    }
    return opensWithClassifier(phrase) || SEVERAL.matcher(folded).matches() ? "那" + words : words;
  }

  boolean isPredicative(Phrase mention) {
    int start = analysis.sentenceStart(analysis.token(mention.first()).sentence());
    for (int i = mention.first() - 1; i >= start && !analysis.lower(i).equals(","); i--) {
      if (COPULA.matcher(analysis.lower(i)).matches()) {
        return analysis.tag(mention.last() + 1).matches("PU|SP|");
      }
    }
    return false;
  }
}
