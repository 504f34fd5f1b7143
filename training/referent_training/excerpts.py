"""Cuts text into excerpts that a teacher and its student both read, each in its own pieces."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy
import torch
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from .augment.substitutes import Substitutes
from .batch import Batch
from .corpus import Document
from .pieces import Vocabulary
from .sampler import Sampler, Source
from .windows import CORE_PIECES, Window, window_at

WINDOWS = 2
MOST_WORDS = WINDOWS * CORE_PIECES
_OPEN_DOCUMENTS = 48
_SHARE_WITH_SUBSTITUTES = 0.6

# The windows of one excerpt, for the teacher and for the student.
Excerpt = tuple[Document, list[Window], list[Window]]


@dataclass
class Excerpts:
    """`facts` has, for each excerpt, the fields of `Places` and then each word's number.

    `slots` has each word's place if every excerpt had `MOST_WORDS`. Padding is in no sentence.
    """

    for_teacher: Batch
    for_student: Batch
    facts: Tensor
    slots: Tensor


class ExcerptStream(IterableDataset[Excerpts]):
    def __init__(
        self,
        sources: list[Source],
        vocabularies: tuple[Vocabulary, Vocabulary],
        pieces_per_step: int,
        seed: int,
    ) -> None:
        self._sampler = Sampler(sources)
        self._substitutes = Substitutes([each for source in sources for each in source.documents])
        self._vocabularies = vocabularies
        self._pieces_per_step = pieces_per_step
        self._seed = seed

    def __iter__(self) -> Iterator[Excerpts]:
        worker = get_worker_info()
        rng = random.Random(f"{self._seed} {worker.id if worker else 0}")
        documents = [self._excerpts(rng) for _ in range(_OPEN_DOCUMENTS)]
        while True:
            batch, pieces = [], 0
            while pieces < self._pieces_per_step:
                batch.append(next(rng.choice(documents)))
                pieces += sum(len(window.pieces) for window in batch[-1][2])
            yield _joined(batch)

    def _excerpts(self, rng: random.Random) -> Iterator[Excerpt]:
        while True:
            document = self._sampler.draw(rng)
            if rng.random() < _SHARE_WITH_SUBSTITUTES:
                document = self._substitutes.put_into(document, rng)
            size = len(document.words)
            room = rng.randint(CORE_PIECES // 3, CORE_PIECES) if size > CORE_PIECES else CORE_PIECES
            start = 0
            while start < size:
                pairs: list[list[Window]] = []
                while start < size and len(pairs) < WINDOWS:
                    pairs.append(self._over_the_same_words(document, start, room))
                    start, room = pairs[-1][0].end, CORE_PIECES
                yield document, [pair[0] for pair in pairs], [pair[1] for pair in pairs]

    def _over_the_same_words(self, document: Document, start: int, room: int) -> list[Window]:
        windows = [window_at(document, each, start, room) for each in self._vocabularies]
        end = min(window.end for window in windows)
        return [window.until(end) for window in windows]


def _joined(batch: list[Excerpt]) -> Excerpts:
    facts = numpy.full((len(batch), 5, MOST_WORDS), -1)
    slots = []
    for row, (document, windows, _) in enumerate(batch):
        own = slice(windows[0].start, windows[-1].end)
        numbers: dict[str, int] = {}
        facts[row, :, : own.stop - own.start] = (
            document.sentences[own],
            document.speakers[own],
            document.utterances[own],
            [by - own.start for by in document.quoted_by[own]],
            [numbers.setdefault(word.lower(), len(numbers)) for word in document.words[own]],
        )
        slots.append(torch.arange(own.stop - own.start) + row * MOST_WORDS)
    return Excerpts(
        Batch.of([window for _, windows, _ in batch for window in windows]),
        Batch.of([window for _, _, windows in batch for window in windows]),
        torch.tensor(facts),
        torch.cat(slots),
    )
