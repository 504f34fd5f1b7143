package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The edits that name one mention.
 *
 * @param copied where the name's words stand, or null for a name that the user gave
 */
record Change(Span mention, int entity, List<Edit> edits, @Nullable Span copied) {}
