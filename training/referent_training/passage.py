"""A network's way through one document, window by window, remembering the mentions behind it."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import Document, Range
from .links import Mentions, Places
from .network import Network
from .spans import LONGEST_MENTION, Words
from .windows import CORE_PIECES, Window, window_at

LEAST_MENTION_LOG_ODDS = -3.0
MOST_MENTIONS_PER_WORD = 0.5
REMEMBERED_MENTIONS = 400
NO_ENTITY = -1


@dataclass
class Scored:
    """One window in one scheme. The window's own mentions are the last of `mentions`."""

    span_logits: Tensor
    ranges: list[Range]
    mentions: Mentions
    candidates: Tensor
    scores: Tensor
    places: Places


class Passage:
    def __init__(self, network: Network, document: Document, *, given: bool = False) -> None:
        self.network = network
        self.document = document
        self.given = given
        self.position = 0
        numbers: dict[str, int] = {}
        self._word_numbers = [numbers.setdefault(w.lower(), len(numbers)) for w in document.words]
        self._distinct_words = len(numbers)
        self._spellings: dict[tuple[int, ...], int] = {}
        self._memory: dict[int, Mentions] = {}
        self._places = Places(
            torch.tensor(document.sentences),
            torch.tensor(document.speakers),
            torch.tensor(document.utterances),
            torch.tensor(document.quoted_by),
        )

    def finished(self) -> bool:
        return self.position == len(self.document.words)

    def advance(self, room: int = CORE_PIECES) -> Window:
        window = window_at(self.document, self.network.vocabulary, self.position, room)
        self.position = window.end
        return window

    def score(self, scheme: int, window: Window, words: Words, marked: dict[Range, int]) -> Scored:
        """`marked` gives the entities of mentions that must be among the chosen ones."""
        scorer = self.network.span_scorer(scheme)
        logits = scorer.logits(words, self._places.sentences[window.start : window.end])
        given = self.given or self.network.schemes[scheme].partial
        chosen = {each for each in marked if window.start <= each[0] and each[1] < window.end}
        if not given:
            chosen |= _likeliest(logits.detach(), window.start)
        ranges = sorted(chosen, key=lambda each: (each[0], -each[1]))
        firsts = torch.tensor([first for first, _ in ranges], dtype=torch.long)
        lasts = torch.tensor([last for _, last in ranges], dtype=torch.long)
        vectors, attention = scorer.vectors(
            words, firsts - window.start, lasts - window.start, given=given
        )
        own_logits = logits[firsts - window.start, (lasts - firsts).clamp(max=LONGEST_MENTION - 1)]
        numbers = torch.tensor(self._word_numbers[window.start : window.end])
        places = torch.arange(window.start, window.end)
        inside = ((firsts.unsqueeze(1) <= places) & (places <= lasts.unsqueeze(1))).float()
        blank = torch.zeros(len(ranges), self._distinct_words)
        mentions = Mentions(
            firsts,
            lasts,
            vectors,
            functional.logsigmoid(own_logits.clamp(min=2 * LEAST_MENTION_LOG_ODDS)) * (not given),
            blank.index_add(1, numbers, attention),
            blank.index_add(1, numbers, inside).clamp(max=1),
            torch.tensor([self._spelling(each) for each in ranges], dtype=torch.long),
            torch.tensor([marked.get(each, NO_ENTITY) for each in ranges], dtype=torch.long),
        )
        if scheme in self._memory:
            mentions = self._memory[scheme].then(mentions)
        self._memory[scheme] = mentions.latest(REMEMBERED_MENTIONS)
        if not ranges:
            return Scored(
                logits, ranges, mentions, firsts.view(0, 1), torch.zeros(0, 2), self._places
            )
        candidates, scores = self.network.links(scheme, self._places, mentions, len(ranges))
        return Scored(logits, ranges, mentions, candidates, scores, self._places)

    def _spelling(self, mention: Range) -> int:
        words = tuple(self._word_numbers[mention[0] : mention[1] + 1])
        return self._spellings.setdefault(words, len(self._spellings))


def _likeliest(logits: Tensor, start: int) -> set[Range]:
    values, places = logits.flatten().topk(1 + int(MOST_MENTIONS_PER_WORD * len(logits)))
    pairs = (divmod(i, LONGEST_MENTION) for i in places[values > LEAST_MENTION_LOG_ODDS].tolist())
    return {(start + first, start + first + length) for first, length in pairs}
