package dev.referent.formats.internal.document;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A document as it was read.
 *
 * @param location the file, and the line where the document starts
 * @param predicted a system's clusters, where the file holds them apart from the gold ones
 * @param mentions the mentions that the user listed, apart from any clusters
 * @param annotated whether the file has a place for clusters, though it may be empty
 */
public record SourceDocument(
    String location,
    LabelledDocument labelled,
    boolean annotated,
    @Nullable List<LabelledEntity> predicted,
    @Nullable List<GivenMention> mentions,
    Layout layout,
    List<String> warnings) {

  public String key() {
    return labelled.key();
  }

  public Document document() {
    return labelled.document();
  }

  /** Another text in this one's place, without its labels. */
  public SourceDocument withText(String text) {
    return new SourceDocument(
        location,
        new LabelledDocument(key(), Document.of(text), List.of(), List.of()),
        false,
        null,
        null,
        layout,
        warnings);
  }

  /** The predicted clusters if there are any, and otherwise the gold ones. */
  public List<LabelledEntity> response() {
    return predicted != null ? predicted : labelled.entities();
  }

  /** The listed mentions, or else the clusters' spans with nothing more of their labels. */
  public List<GivenMention> givenMentions() {
    if (mentions != null) {
      return mentions;
    }
    return labelled.entities().stream()
        .flatMap(entity -> entity.mentions().stream())
        .map(LabelledMention::span)
        .sorted()
        .map(GivenMention::of)
        .toList();
  }
}
