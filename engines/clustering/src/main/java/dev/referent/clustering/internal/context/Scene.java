package dev.referent.clustering.internal.context;

import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A document's mentions in reading order, and how they lie among its tokens. */
public final class Scene {
  private final Analysis analysis;
  private final Gazetteer gazetteer;
  private final List<Phrase> phrases;
  private final int[] outermostAt;
  private final int[] headedAt;

  public Scene(Analysis analysis, Gazetteer gazetteer, List<Phrase> phrases) {
    this.analysis = analysis;
    this.gazetteer = gazetteer;
    this.phrases = phrases;
    outermostAt = new int[analysis.size()];
    headedAt = new int[analysis.size()];
    Arrays.fill(outermostAt, -1);
    Arrays.fill(headedAt, -1);
    for (int mention = phrases.size() - 1; mention >= 0; mention--) {
      Phrase phrase = phrases.get(mention);
      Arrays.fill(outermostAt, phrase.first(), phrase.last() + 1, mention);
      if (!phrase.coordinated()) {
        Arrays.fill(headedAt, phrase.headFirst(), phrase.headLast() + 1, mention);
      }
    }
  }

  public Phrase phrase(int mention) {
    return phrases.get(mention);
  }

  /** In reading order, whichever comes first. */
  public PhrasePair pair(int a, int b) {
    return new PhrasePair(analysis, gazetteer, phrase(Math.min(a, b)), phrase(Math.max(a, b)));
  }

  public String words(int mention) {
    Span span = analysis.span(phrase(mention).first(), phrase(mention).last());
    return analysis.document().text().substring(span.start(), span.end());
  }

  Analysis analysis() {
    return analysis;
  }

  int size() {
    return phrases.size();
  }

  /** The mention whose head holds the token, or -1. */
  int headedAt(int token) {
    return token < 0 ? -1 : headedAt[token];
  }

  boolean isNested(int mention) {
    return outermostAt[phrase(mention).head()] != mention
        && !phrase(outermostAt[phrase(mention).head()]).coordinated();
  }

  int sentence(int mention) {
    return analysis.token(phrase(mention).head()).sentence();
  }

  String relation(int mention) {
    Phrase phrase = phrase(mention);
    // The treebanks differ on which word of a name is its head.
    for (int i = phrase.last(); i >= phrase.headFirst(); i--) {
      int parent = analysis.token(i).parent();
      if (parent < phrase.first() || parent > phrase.last()) {
        return analysis.token(i).relation();
      }
    }
    return "";
  }

  int quotation(int mention) {
    return analysis.quotationAt(phrase(mention).head());
  }

  boolean is(int mention, SemanticClass semanticClass) {
    return phrase(mention).listedType().equals(semanticClass.name());
  }

  /** Whether the classes could be of one thing. */
  boolean isOfLikeClass(int a, int b) {
    String one = phrase(a).listedType();
    String other = phrase(b).listedType();
    if (one.isEmpty() || other.isEmpty()) {
      return !is(a, SemanticClass.DATE) && !is(b, SemanticClass.DATE);
    }
    return one.equals(other)
        || (SemanticClass.valueOf(one).isPlace() && SemanticClass.valueOf(other).isPlace())
        || Set.of(one, other).equals(Set.of("ORG", "FAC"));
  }
}
