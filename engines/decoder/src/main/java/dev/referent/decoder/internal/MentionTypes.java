package dev.referent.decoder.internal;

import dev.referent.core.EntityType;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What kind of thing a mention means where it stands. */
public final class MentionTypes {
  private MentionTypes() {}

  /** By the engine's label, or else by the analysis's class for its head. */
  public static EntityType of(
      Language language, Analysis analysis, Phrase phrase, @Nullable String subtype) {
    return language
        .typeOf(Objects.requireNonNullElse(subtype, analysis.token(phrase.head()).semanticClass()))
        .orElse(EntityType.UNKNOWN);
  }
}
