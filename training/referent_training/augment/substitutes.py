"""Makes new text for a teacher to read, by putting like words in the place of some."""

import random
from dataclasses import replace

from ..corpus import Document

_SHARE_OF_WORDS = 0.12
_OPEN_CLASSES = ("tag=NN", "tag=VB", "tag=JJ", "tag=CD")


class Substitutes:
    """Words are alike if they have all the same clues. Labels may no longer hold afterwards."""

    def __init__(self, documents: list[Document]) -> None:
        self._alike: dict[tuple[str, ...], list[str]] = {}
        for document in documents:
            for word, clues in _first_uses(document).items():
                if any(clue.startswith(_OPEN_CLASSES) for clue in clues):
                    self._alike.setdefault(tuple(clues), []).append(word)

    def put_into(self, document: Document, rng: random.Random) -> Document:
        others = {
            word: rng.choice(self._alike.get(tuple(clues), [word]))
            for word, clues in _first_uses(document).items()
            if rng.random() < _SHARE_OF_WORDS
        }
        return replace(document, words=[others.get(word, word) for word in document.words])


def _first_uses(document: Document) -> dict[str, list[str]]:
    return dict(zip(reversed(document.words), reversed(document.clues), strict=True))
