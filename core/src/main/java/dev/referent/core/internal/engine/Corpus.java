package dev.referent.core.internal.engine;

import dev.referent.core.internal.labels.LabelledDocument;
import java.util.List;

/** Labelled documents, under the name and licence that a model's provenance records. */
public record Corpus(String name, String licence, List<LabelledDocument> documents) {}
