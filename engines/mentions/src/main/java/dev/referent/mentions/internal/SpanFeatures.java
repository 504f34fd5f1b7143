package dev.referent.mentions.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Token;
import dev.referent.learning.internal.Features;

/** What the parse and the words say about a token, and about a span, as part of a mention. */
final class SpanFeatures {
  private SpanFeatures() {}

  static Features ofToken(Analysis analysis, int index, Features values) {
    Token token = analysis.token(index);
    values.clear().add("word", token.lower());
    values.add("tag", token.tag());
    values.add("shape", token.word().shape());
    values.add("relation", token.relation());
    values.add("class", token.semanticClass());
    values.add("sense", token.tag().startsWith("NN") ? token.word().sense() : "");
    values.add("lists", token.word().isCapitalized() ? token.word().nameLists() : -1);
    values.add(
        "parent",
        token.relation(),
        token.parent() < 0 ? "" : analysis.token(token.parent()).relation());
    values.add("certainty", (int) (token.certainty() * 4));
    return values;
  }

  /** How many of the span's words hang from outside it. */
  static int pieces(Analysis analysis, int first, int last) {
    int pieces = 0;
    for (int i = first; i <= last; i++) {
      Token token = analysis.token(i);
      pieces +=
          (token.parent() < first || token.parent() > last) && !token.relation().equals("punct")
              ? 1
              : 0;
    }
    return pieces;
  }

  static Features ofSpan(Analysis analysis, int first, int last, int head, Features values) {
    Token headToken = analysis.token(head);
    values.clear().addRounded("length", last - first, 48);
    values.add(
        "edges", first == head ? "" : analysis.tag(first), last == head ? "" : analysis.tag(last));

    int brackets = 0;
    int quotes = 0;
    for (int i = first; i <= last; i++) {
      Token token = analysis.token(i);

      if (token.lower().length() == 1) {
        char mark = token.lower().charAt(0);
        brackets += mark == '(' || mark == '[' ? 1 : mark == ')' || mark == ']' ? -1 : 0;
        quotes += mark == '"' ? 1 : 0;
      }
    }
    values.add("pieces", pieces(analysis, first, last));
    values.addIf(brackets != 0 || quotes % 2 != 0, "unbalanced");
    for (int i = headToken.subtreeFirst(); i <= headToken.subtreeLast(); i++) {
      Token child = analysis.token(i);
      if (child.parent() == head) {
        boolean inside = first <= i && i <= last;
        boolean whole = !inside || (first <= child.subtreeFirst() && child.subtreeLast() <= last);
        values.add(
            i < head ? "left" : "right",
            !inside ? "omits" : whole ? "holds" : "cuts",
            child.relation());
        if (child.certainty() < 0.7f && i > head) {
          values.add("doubtful child", inside ? "inside" : "outside");
        }
      }
    }
    values.add("left edge", Integer.signum(first - headToken.subtreeFirst()));
    values.add("right edge", Integer.signum(last - headToken.subtreeLast()));
    values.add("before", analysis.tag(first - 1), first == head ? "head" : "");
    values.add("after", analysis.tag(last + 1), last == head ? "head" : "");
    return values;
  }
}
