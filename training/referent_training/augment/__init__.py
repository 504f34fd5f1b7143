"""Varies a document each time it is read, so that a model cannot learn a corpus by heart."""

import random
from dataclasses import replace

from ..corpus import Document
from .chinese_names import ChineseNames
from .dropping import with_subjects_dropped
from .near_names import with_near_names
from .people import People
from .typing_habits import lower_cased, respaced

SHARE_RENAMED = 0.7
SHARE_OF_RENAMED_WITH_GENDERS_SWAPPED = 0.7
SHARE_WITH_OTHER_OCCUPATIONS = 0.3
SHARE_WITH_NEAR_NAMES = 0.25
SHARE_WITH_SUBJECTS_DROPPED = 0.3
SHARE_LOWER_CASED = 0.06
SHARE_RESPACED = 0.5
# Most users have no speakers to give, so the model must do well both ways.
SHARE_WITHOUT_SPEAKERS = 0.6


class Augmenter:
    def __init__(self, documents: list[Document]) -> None:
        self._people = People(documents)
        self._chinese_names = ChineseNames(documents)

    def vary(self, document: Document, rng: random.Random) -> Document:
        if rng.random() < SHARE_WITHOUT_SPEAKERS:
            document = replace(document, speakers=[-1] * len(document.words))
        if rng.random() < SHARE_RENAMED:
            swap = rng.random() < SHARE_OF_RENAMED_WITH_GENDERS_SWAPPED
            document = self._people.renamed(document, rng, swap=swap)
            document = self._chinese_names.renamed(document, rng)
        if rng.random() < SHARE_WITH_OTHER_OCCUPATIONS:
            document = self._people.with_other_occupations(document, rng)
        if rng.random() < SHARE_WITH_NEAR_NAMES:
            document = with_near_names(document, rng)
        if rng.random() < SHARE_WITH_SUBJECTS_DROPPED:
            document = with_subjects_dropped(document, rng)
        if rng.random() < SHARE_LOWER_CASED:
            document = lower_cased(document, rng)
        return respaced(document) if rng.random() < SHARE_RESPACED else document
