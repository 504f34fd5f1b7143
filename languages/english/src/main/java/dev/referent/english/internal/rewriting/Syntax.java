package dev.referent.english.internal.rewriting;

import dev.referent.core.internal.analysis.Analysis;
import java.util.List;
import java.util.stream.IntStream;

/** Questions about the dependency tree. */
final class Syntax {
  private Syntax() {}

  static IntStream children(Analysis analysis, int parent) {
    return IntStream.rangeClosed(
            analysis.token(parent).subtreeFirst(), analysis.token(parent).subtreeLast())
        .filter(i -> analysis.token(i).parent() == parent);
  }

  /**
   * The predicates of a subject, those joined by "and" included, each with all that hangs from it.
   */
  static List<Integer> clauseOf(Analysis analysis, int subject) {
    int predicate = analysis.token(subject).parent();
    if (predicate < 0 || !isSubject(analysis, subject)) {
      return List.of();
    }
    IntStream joined =
        children(analysis, predicate)
            .filter(
                child ->
                    analysis.token(child).relation().equals("conj")
                        && children(analysis, child).noneMatch(each -> isSubject(analysis, each)));
    return IntStream.concat(IntStream.of(predicate), joined)
        .flatMap(
            each ->
                IntStream.concat(
                    IntStream.of(each),
                    children(analysis, each)
                        .filter(
                            child ->
                                analysis.token(child).relation().matches("aux.*|cop|i?obj|obl.*"))))
        .boxed()
        .toList();
  }

  private static boolean isSubject(Analysis analysis, int token) {
    return analysis.token(token).relation().startsWith("nsubj");
  }
}
