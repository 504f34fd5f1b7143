package dev.referent.core.internal.engine;

import dev.referent.core.Explanation;
import dev.referent.core.internal.result.LinkedMention;
import java.util.List;

/**
 * What an engine decided about a document.
 *
 * @param mentions in reading order
 * @param explanations empty unless {@link LinkOptions#explain()} asked for them
 */
public record Links(List<LinkedMention> mentions, List<Explanation> explanations) {}
