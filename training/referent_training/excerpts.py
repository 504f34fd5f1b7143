"""Cuts text into excerpts that a teacher and its student both read, each in its own pieces."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from .augment.substitutes import Substitutes
from .corpus import Document
from .pieces import Vocabulary
from .sampler import Sampler, Source
from .windows import CORE_PIECES, Window, first_room, window_at

WINDOWS = 2
_OPEN_DOCUMENTS = 48
_SHARE_WITH_SUBSTITUTES = 0.6


@dataclass
class Excerpt:
    """`windows` has those of each reader, which are over the same words."""

    document: Document
    windows: list[list[Window]]

    def words(self) -> slice:
        return slice(self.windows[0][0].start, self.windows[0][-1].end)


def excerpts(
    sources: list[Source], vocabularies: list[Vocabulary], rng: random.Random
) -> Iterator[Excerpt]:
    sampler = Sampler(sources)
    substitutes = Substitutes([each for source in sources for each in source.documents])

    def in_turn() -> Iterator[Excerpt]:
        while True:
            document = sampler.draw(rng)
            if rng.random() < _SHARE_WITH_SUBSTITUTES:
                document = substitutes.put_into(document, rng)
            yield from _cut(document, vocabularies, first_room(document, rng))

    streams = [in_turn() for _ in range(_OPEN_DOCUMENTS)]
    while True:
        yield next(rng.choice(streams))


def _cut(document: Document, vocabularies: list[Vocabulary], room: int) -> Iterator[Excerpt]:
    start = 0
    while start < len(document.words):
        windows: list[list[Window]] = [[] for _ in vocabularies]
        while start < len(document.words) and len(windows[0]) < WINDOWS:
            whole = [window_at(document, each, start, room) for each in vocabularies]
            start, room = min(window.end for window in whole), CORE_PIECES
            for own, window in zip(windows, whole, strict=True):
                own.append(window.until(start))
        yield Excerpt(document, windows)
