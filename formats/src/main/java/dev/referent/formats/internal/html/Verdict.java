package dev.referent.formats.internal.html;

import dev.referent.formats.internal.document.Printable;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What the gold labels say of a span.
 *
 * @param fault null where the result is right
 * @param answer what would have been right, in words; empty where that is to mark nothing
 */
record Verdict(OptionalInt goldEntity, @Nullable Fault fault, String answer) {
  enum Fault {
    WRONG_LINK,
    MISSED_LINK,
    NOT_A_MENTION,
    MISSED_MENTION;

    String label() {
      return Printable.lower(this).replace('_', ' ');
    }
  }
}
