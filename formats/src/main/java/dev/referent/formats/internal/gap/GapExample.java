package dev.referent.formats.internal.gap;

import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.document.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A row of GAP: a pronoun, and two names of which it may mean one. */
public record GapExample(Span pronoun, boolean feminine, List<Name> names) implements Layout {
  /** A name, and whether the pronoun means it. */
  public record Name(Span span, boolean meant) {}

  /** The three spans as partial labels. */
  List<LabelledEntity> entities() {
    List<LabelledMention> joined = new ArrayList<>(List.of(LabelledMention.of(pronoun)));
    names.stream().filter(Name::meant).forEach(name -> joined.add(LabelledMention.of(name.span)));
    return Stream.concat(
            Stream.of(new LabelledEntity(null, joined)),
            names.stream()
                .filter(name -> !name.meant)
                .map(name -> new LabelledEntity(null, List.of(LabelledMention.of(name.span)))))
        .toList();
  }
}
