"""Drops Chinese pronouns that open a sentence as its subject, as writers do."""

import random
from dataclasses import replace

from ..corpus import Document, Labels
from .splicing import spliced

_SHARE_OF_SUBJECTS = 0.5


def with_subjects_dropped(document: Document, rng: random.Random) -> Document:
    """The document is unchanged unless one of its schemes marks dropped subjects."""
    for scheme, labels in document.labels.items():
        if labels.dropped is not None:
            gone, gaps = set[int](), dict(labels.dropped)
            for first, last in labels.entity_of:
                if _can_drop(document, labels, first, last) and rng.random() < _SHARE_OF_SUBJECTS:
                    gone.update(range(first, last + 1))
                    gaps[last + 1] = labels.entity_of[first, last]
            kept = [index for index in range(len(document.words)) if index not in gone]
            places = {origin: index for index, origin in enumerate(kept)}
            marked = document.labels | {scheme: replace(labels, dropped=gaps)}
            return spliced(replace(document, labels=marked), kept, places, places)
    return document


def _can_drop(document: Document, labels: Labels, first: int, last: int) -> bool:
    """It must be the whole subject, and refer back."""
    if first == 0 or last + 1 == len(document.words):
        return False
    own = {"tag=PN", "relation=nsubj"}
    opens = document.sentences[first - 1] != document.sentences[first]
    if not (opens or document.words[first - 1] == ":"):
        return False
    if not all(own <= set(document.clues[index]) for index in range(first, last + 1)):
        return False
    entity = labels.entity_of[first, last]
    return (
        not {"tag=DEG", "tag=NN", "tag=PU", "tag=CC"} & set(document.clues[last + 1])
        and not any(start == first and end > last for start, end in labels.entity_of)
        and any(end < first and e == entity for (_, end), e in labels.entity_of.items())
    )
