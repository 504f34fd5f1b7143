"""Cuts a document into the encoder's windows. Java's `Windows` does the same."""

from dataclasses import dataclass

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from .corpus import Document

MOST_PIECES_IN_A_WORD = 8
CORE_PIECES = 320
CONTEXT_PIECES = 32
NO_CLUE = 0


class Vocabulary:
    """The encoder's word pieces, and the clues that have an embedding."""

    def __init__(self, pieces: list[str], clues: list[str]) -> None:
        self.pieces = pieces
        self.clues = clues
        self._ids = {piece: index for index, piece in enumerate(pieces)}
        self._clue_ids = {clue: index + 1 for index, clue in enumerate(clues)}
        self._tokenizer = Tokenizer(models.WordPiece(self._ids, unk_token="[UNK]"))
        self._tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True)
        self._tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        self._cache: dict[str, list[int]] = {}

    def id_of(self, piece: str) -> int:
        return self._ids[piece]

    def split(self, word: str) -> list[int]:
        if word not in self._cache:
            pieces = self._tokenizer.encode(word).ids[:MOST_PIECES_IN_A_WORD]
            self._cache[word] = pieces or [self._ids["[UNK]"]]
        return self._cache[word]

    def clue_ids(self, clues: list[str]) -> list[int]:
        return [self._clue_ids.get(clue, NO_CLUE) for clue in clues]


@dataclass
class Window:
    """Words `start` to `end`, end excluded, after some context whose states are not kept."""

    start: int
    end: int
    pieces: list[int]
    clues: list[list[int]]
    firsts: list[int]
    lasts: list[int]


def window_at(
    document: Document, vocabulary: Vocabulary, start: int, room: int = CORE_PIECES
) -> Window:
    """As many whole sentences as fit, or else as many words."""
    words = document.words
    end, used, sentence_end = start, 0, start
    while end < len(words) and (end == start or used + len(vocabulary.split(words[end])) <= room):
        used += len(vocabulary.split(words[end]))
        end += 1
        if end == len(words) or document.sentences[end] != document.sentences[end - 1]:
            sentence_end = end
    end = sentence_end if sentence_end > start else end

    begin, used = start, 0
    while begin > 0 and used + len(vocabulary.split(words[begin - 1])) <= CONTEXT_PIECES:
        begin -= 1
        used += len(vocabulary.split(words[begin]))

    blank = [NO_CLUE] * len(document.clues[start])
    window = Window(start, end, [vocabulary.id_of("[CLS]")], [blank], [], [])
    for index in range(begin, end):
        pieces = vocabulary.split(words[index])
        if index >= start:
            window.firsts.append(len(window.pieces))
            window.lasts.append(len(window.pieces) + len(pieces) - 1)
        window.pieces += pieces
        window.clues += [vocabulary.clue_ids(document.clues[index])] * len(pieces)
    window.pieces.append(vocabulary.id_of("[SEP]"))
    window.clues.append(blank)
    return window
