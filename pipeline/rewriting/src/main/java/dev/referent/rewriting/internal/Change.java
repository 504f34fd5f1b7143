package dev.referent.rewriting.internal;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import java.util.List;

/**
 * The edits that name one mention.
 *
 * @param copied where the name's words stand; for a group, those of each member
 */
record Change(Span mention, int entity, List<Edit> edits, List<Span> copied) {}
