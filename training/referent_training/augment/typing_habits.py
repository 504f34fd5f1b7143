"""The same words as other people would type them."""

import random
import re
from dataclasses import replace

from ..corpus import Document
from .clues import changed

_CLINGS_LEFT = re.compile(r"[.,;:!?%)\]]+|n't|'(?:s|m|d|re|ve|ll)|--", re.IGNORECASE)
_CLINGS_RIGHT = {"(", "[", "$", "--"}


def lower_cased(document: Document, rng: random.Random) -> Document:
    """Without its capital, a name is often taken for a common noun."""
    missed = {word for word in sorted(set(document.words)) if rng.random() < 0.5}
    clues = []
    for word, own in zip(document.words, document.clues, strict=True):
        changes = {}
        if word != word.lower():
            changes = {"shape": "shape=x", "name": "name=UNKNOWN"}
            if word in missed and "tag=NNP" in own:
                changes |= {"tag": "tag=NN", "class": ""}
        clues.append(changed(own, changes))
    return replace(document, words=[word.lower() for word in document.words], clues=clues)


def respaced(document: Document) -> Document:
    """A corpus of bare tokens has a space before every mark, which running text does not."""
    if not all(document.spaced):
        return document
    spaced, clings = [], False
    for word, utterance, index in zip(
        document.words, document.utterances, range(len(document.words)), strict=True
    ):
        opens = word == '"' and document.utterances[index + 1 : index + 2] == [utterance] != [-1]
        closes = word == '"' and not opens
        spaced.append(index == 0 or not (clings or closes or _CLINGS_LEFT.fullmatch(word)))
        clings = opens or word in _CLINGS_RIGHT
    return replace(document, spaced=spaced)
