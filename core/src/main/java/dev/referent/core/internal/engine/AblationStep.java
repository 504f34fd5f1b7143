package dev.referent.core.internal.engine;

import dev.referent.core.Span;
import java.util.List;

/**
 * One row of a feature study.
 *
 * @param comparedWith the index of the earlier step to test this one against, or -1
 * @param settings what tuning chose, for people to read
 * @param predictions for each held-out document, its clusters, singletons included
 */
public record AblationStep(
    String name, int comparedWith, String settings, List<List<List<Span>>> predictions) {}
