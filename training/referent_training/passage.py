"""A network's way through one document, window by window, remembering the mentions behind it."""

from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import Document, Range
from .links import Mentions, Places
from .network import Network
from .spans import LONGEST_MENTION, SpanScorer, Words
from .subjects import SubjectScorer
from .windows import CORE_PIECES, Window, window_at

LEAST_MENTION_LOG_ODDS = -3.0
MOST_MENTIONS_PER_WORD = 0.5
REMEMBERED_MENTIONS = 400
NO_ENTITY = -1
_MIXER = 1_000_003
_PRIME = 2**31 - 1


@dataclass
class Scored:
    """One window in one scheme. The window's own mentions are the last of `mentions`."""

    window: Window
    words: Words
    numbers: Tensor
    span_logits: Tensor
    ranges: list[Range]
    mentions: Mentions
    candidates: Tensor
    scores: Tensor
    places: Places

    def with_gaps(self, scorer: SubjectScorer, inside: Tensor, entities: Tensor) -> Mentions:
        """The mentions, and then a subject dropped before each of these words of the window."""
        at, numbers = inside + self.window.start, self.numbers[inside]
        bags = functional.one_hot(numbers, self.mentions.bags.shape[1]).float()
        vectors, certain = scorer(self.words.rows[inside]), torch.zeros(len(at))
        gaps = Mentions(at, at, vectors, certain, bags, bags, spelling(numbers), entities)
        return self.mentions.then(gaps)


class Passage:
    def __init__(self, network: Network, document: Document, *, given: bool = False) -> None:
        self.network = network
        self.document = document
        self.given = given
        self.position = 0
        self._word_numbers = word_numbers(document.words)
        self._distinct_words = int(self._word_numbers.max()) + 1
        self._memory: dict[int, Mentions] = {}
        self._places = Places.of(document, slice(0, None))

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
            chosen |= likeliest(logits.detach(), window.start, LEAST_MENTION_LOG_ODDS)
        ranges = sorted(chosen, key=lambda each: (each[0], -each[1]))
        firsts, lasts = torch.tensor(ranges, dtype=torch.long).view(-1, 2).T - window.start
        numbers = self._word_numbers[window.start : window.end]
        mentions = replace(
            mentions_at(
                scorer, words, logits, firsts, lasts, numbers, self._distinct_words, given=given
            ),
            firsts=firsts + window.start,
            lasts=lasts + window.start,
            entities=torch.tensor([marked.get(each, NO_ENTITY) for each in ranges]).long(),
        )
        if scheme in self._memory:
            mentions = self._memory[scheme].then(mentions)
        self._memory[scheme] = mentions.latest(REMEMBERED_MENTIONS)
        candidates, scores = firsts.view(-1, 1), torch.zeros(0, 2)
        if ranges:
            candidates, scores = self.network.links(scheme, self._places, mentions, len(ranges))
        return Scored(
            window, words, numbers, logits, ranges, mentions, candidates, scores, self._places
        )


def mentions_at(
    scorer: SpanScorer,
    words: Words,
    logits: Tensor,
    firsts: Tensor,
    lasts: Tensor,
    numbers: Tensor,
    distinct_words: int,
    *,
    given: bool,
) -> Mentions:
    """Places count from the first of `words`, and equal words have equal `numbers`."""
    vectors, attention = scorer.vectors(words, firsts, lasts, given=given)
    own_logits = logits[firsts, (lasts - firsts).clamp(max=LONGEST_MENTION - 1)]
    places = torch.arange(len(numbers))
    inside = (firsts.unsqueeze(1) <= places) & (places <= lasts.unsqueeze(1))
    blank = torch.zeros(len(firsts), distinct_words)
    return Mentions(
        firsts,
        lasts,
        vectors,
        functional.logsigmoid(own_logits.clamp(min=2 * LEAST_MENTION_LOG_ODDS)) * (not given),
        blank.index_add(1, numbers, attention),
        blank.index_add(1, numbers, inside.float()).clamp(max=1),
        (spelling(numbers, places - firsts.unsqueeze(1)) * inside).sum(1),
        torch.full_like(firsts, NO_ENTITY),
    )


def spelling(numbers: Tensor, places: Tensor | int = 0) -> Tensor:
    """A hash of words at these places in a mention. The sum of its words' is the mention's."""
    mixed = (numbers * _MIXER + places + 1) * _MIXER % _PRIME
    return mixed * mixed % _PRIME


def word_numbers(words: list[str]) -> Tensor:
    numbers: dict[str, int] = {}
    return torch.tensor([numbers.setdefault(word.lower(), len(numbers)) for word in words])


def likeliest(logits: Tensor, start: int, least: float) -> set[Range]:
    values, places = logits.flatten().topk(1 + int(MOST_MENTIONS_PER_WORD * len(logits)))
    pairs = (divmod(i, LONGEST_MENTION) for i in places[values > least].tolist())
    return {(start + first, start + first + length) for first, length in pairs}
