"""Cuts a document into the encoder's windows. Java's `Window` does the same."""

import random
from dataclasses import dataclass

from .corpus import Document
from .pieces import NO_CLUE, Vocabulary

CORE_PIECES = 320
CONTEXT_PIECES = 32


@dataclass
class Window:
    """Words `start` to `end`, end excluded, after some context whose states are not kept."""

    start: int
    end: int
    pieces: list[int]
    clues: list[list[int]]
    firsts: list[int]
    lasts: list[int]

    def until(self, end: int) -> "Window":
        words = end - self.start
        used = self.lasts[words - 1] + 1
        pieces, clues = self.pieces[:used] + self.pieces[-1:], self.clues[:used] + self.clues[-1:]
        return Window(self.start, end, pieces, clues, self.firsts[:words], self.lasts[:words])


def first_room(document: Document, rng: random.Random) -> int:
    """A first window of any size moves all later ones, so each pass cuts elsewhere."""
    is_long = len(document.words) > CORE_PIECES
    return rng.randint(CORE_PIECES // 3, CORE_PIECES) if is_long else CORE_PIECES


def window_at(
    document: Document, vocabulary: Vocabulary, start: int, room: int = CORE_PIECES
) -> Window:
    """As many whole sentences as fit, or else as many words."""
    words = document.words

    def split(index: int) -> list[int]:
        return vocabulary.split(words[index], spaced=document.spaced[index])

    end, used, sentence_end = start, 0, start
    while end < len(words) and (end == start or used + len(split(end)) <= room):
        used += len(split(end))
        end += 1
        if end == len(words) or document.sentences[end] != document.sentences[end - 1]:
            sentence_end = end
    end = sentence_end if sentence_end > start else end

    begin, used = start, 0
    while begin > 0 and used + len(split(begin - 1)) <= CONTEXT_PIECES:
        begin -= 1
        used += len(split(begin))

    blank = [NO_CLUE] * len(document.clues[start])
    window = Window(start, end, [vocabulary.opening], [blank], [], [])
    for index in range(begin, end):
        pieces = split(index)
        if index >= start:
            window.firsts.append(len(window.pieces))
            window.lasts.append(len(window.pieces) + len(pieces) - 1)
        window.pieces += pieces
        window.clues += [vocabulary.clue_ids(document.clues[index])] * len(pieces)
    window.pieces.append(vocabulary.closing)
    window.clues.append(blank)
    return window
