package dev.referent.core;

import java.util.List;

/** The entities found in one document. Immutable, and not for users to implement. */
public interface Resolution {
  Document document();

  /** The code of the language that the document was read as, such as {@code en}. */
  String language();

  /** In the order of their first mentions. */
  List<Entity> entities();

  /** The quoted speech in reading order. Titles and terms in quotation marks are left out. */
  List<Quote> quotations();

  /** In reading order. They are no mentions, and only the neural engine finds them, in Chinese. */
  List<DroppedSubject> dropped();

  /** Reasons to distrust the result, such as text that seems to be in another language. */
  List<String> warnings();

  /**
   * One for each mention in reading order, those of entities that were left out included. Empty
   * unless the call's options asked for explanations.
   */
  List<Explanation> explanations();
}
