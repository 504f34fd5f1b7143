"""Moves a document's facts and labels along with words that are added or taken out."""

from dataclasses import replace

from ..corpus import Document


def spliced(
    document: Document, origins: list[int], new_first: dict[int, int], new_last: dict[int, int]
) -> Document:
    """Each new word copies its origin. The maps give each old word's first and last new one."""
    return Document(
        document.key,
        [document.words[origin] for origin in origins],
        [document.spaced[origin] for origin in origins],
        [document.clues[origin] for origin in origins],
        [document.sentences[origin] for origin in origins],
        [document.speakers[origin] for origin in origins],
        [document.utterances[origin] for origin in origins],
        [new_last.get(document.quoted_by[origin], -1) for origin in origins],
        {
            scheme: replace(
                labels,
                entity_of={
                    (new_first[first], new_last[last]): entity
                    for (first, last), entity in labels.entity_of.items()
                    if first in new_first and last in new_last
                },
                dropped=labels.dropped
                and {new_first[at]: e for at, e in labels.dropped.items() if at in new_first},
            )
            for scheme, labels in document.labels.items()
        },
    )
