"""Draws varied documents from several corpora, in their shares."""

import random
from dataclasses import dataclass

from .augment import Augmenter
from .corpus import Document


@dataclass
class Source:
    """A corpus, and its share of the words that training reads."""

    documents: list[Document]
    share: float


class Sampler:
    def __init__(self, sources: list[Source]) -> None:
        self._sources = sources
        self._words_read = [0] * len(sources)
        self._unread: list[list[Document]] = [[] for _ in sources]
        self._augmenter = Augmenter([each for source in sources for each in source.documents])

    def draw(self, rng: random.Random) -> Document:
        behind = min(
            range(len(self._sources)), key=lambda i: self._words_read[i] / self._sources[i].share
        )
        if not self._unread[behind]:
            documents = self._sources[behind].documents
            self._unread[behind] = rng.sample(documents, len(documents))
        document = self._unread[behind].pop()
        self._words_read[behind] += len(document.words)
        return self._augmenter.vary(document, rng)
