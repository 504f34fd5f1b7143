package dev.referent.languages.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.learning.internal.Features;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A feature that only one language has. Stored models name it, so a released one never changes. */
public sealed interface LanguageFeature {
  String name();

  /** Describes one mention, whether it is the anaphor or the antecedent. */
  record OfMention(String name, BiConsumer<Placed, Features> describe) implements LanguageFeature {}

  /** Describes a mention together with a candidate antecedent. */
  record OfPair(String name, BiConsumer<Link, Features> describe) implements LanguageFeature {}

  /** A mention in its document. */
  record Placed(Analysis analysis, Phrase phrase) {}

  /**
   * A possible link.
   *
   * @param description the first name or noun phrase of the antecedent's entity, if that is another
   *     mention than the antecedent
   */
  record Link(
      Language language,
      Analysis analysis,
      Phrase antecedent,
      Phrase anaphor,
      @Nullable Phrase description) {}
}
