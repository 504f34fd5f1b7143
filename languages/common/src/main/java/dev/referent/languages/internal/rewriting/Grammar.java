package dev.referent.languages.internal.rewriting;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** One language's rules for copying a phrase and for putting it in another's place. */
public interface Grammar {
  /** Empty for a pronoun, a predicative, a verb, and anything else that names nothing by itself. */
  Optional<Source> source(Phrase mention, Span span);

  /**
   * Spells the source by {@link Source#wording}. {@code inner} gives the naming of a pronoun inside
   * it, by its token.
   */
  Naming naming(Source source, IntFunction<Optional<Naming>> inner);

  /** Whether a phrase that is no personal pronoun stands for a name as one does. */
  default boolean standsForName(Phrase mention) {
    return false;
  }

  /**
   * What a name could replace of a pronoun or description.
   *
   * @param doubtful whether a model made the link, so that a sign against it counts
   */
  Optional<Span> replaceable(Phrase mention, boolean doubtful);

  /**
   * The first edit is the mention's, and others spell out clitics and keep verbs in agreement. None
   * if it cannot be done.
   */
  List<Edit> replace(Phrase mention, Span span, Naming naming, int entity);

  /** The edit that puts in a subject which is left out before the token, if one may stand there. */
  default Optional<Edit> subject(int token, Naming naming, int entity) {
    return Optional.empty();
  }

  /** Whether to believe a parse that puts these two tokens in one clause. */
  default boolean mayShareClause(int one, int other) {
    return true;
  }

  /** Whether word order alone shows the two to be the object and subject of one verb. */
  default boolean isPlainObject(Phrase object, Phrase subject) {
    return false;
  }

  /** Two or more names as one phrase. */
  default Optional<String> listed(List<String> names) {
    return Optional.empty();
  }

  String annotation(String name);
}
