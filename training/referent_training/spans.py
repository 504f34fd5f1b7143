"""Scores spans as mentions, and gives each chosen one a vector. Java's `SpanScorer` mirrors it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .encoder import drop

LONGEST_MENTION = 48
EDGE_WIDTH = 128
MENTION_WIDTH = 256
# The columns of a word's row: as a span's start and end, and as a mention's first, last and head.
WORD_PARTS = (EDGE_WIDTH, EDGE_WIDTH, MENTION_WIDTH, MENTION_WIDTH, MENTION_WIDTH, 1)
DROPOUT = 0.2
IMPOSSIBLE = -1e4
_PRIOR_LOG_ODDS = -4.0


@dataclass
class Words:
    """A window's words, as the encoder's graph gives them."""

    rows: Tensor
    opening: Tensor
    closing: Tensor
    as_first: Tensor
    as_last: Tensor
    as_head: Tensor
    headedness: Tensor

    @staticmethod
    def of(rows: Tensor) -> "Words":
        return Words(rows, *torch.split(rows, list(WORD_PARTS), dim=1))


class SpanScorer(nn.Module):
    """One scheme's own part."""

    def __init__(self, types: int) -> None:
        super().__init__()
        self.query = nn.Linear(EDGE_WIDTH, EDGE_WIDTH + 1)
        self.length_bias = nn.Parameter(_PRIOR_LOG_ODDS - torch.arange(LONGEST_MENTION).log1p() / 2)
        self.lengths = nn.Parameter(torch.zeros(LONGEST_MENTION, MENTION_WIDTH))
        self.modes = nn.Parameter(torch.zeros(2, MENTION_WIDTH))
        self.typer = nn.Linear(MENTION_WIDTH, max(1, types))

    def logits(self, words: Words, sentences: Tensor) -> Tensor:
        """Row i, column n is the span from word i to word i + n."""
        size = len(sentences)
        query = self.query(functional.relu(words.opening))
        pairs = query[:, :-1] @ functional.relu(words.closing).T + query[:, -1:]
        lasts = torch.arange(size).unsqueeze(1) + torch.arange(LONGEST_MENTION)
        inside = lasts.clamp(max=size - 1)
        possible = (lasts < size) & (sentences[inside] == sentences.unsqueeze(1))
        logits: Tensor = pairs.gather(1, inside).float() + self.length_bias
        return logits.masked_fill(~possible, IMPOSSIBLE)

    def vectors(
        self, words: Words, firsts: Tensor, lasts: Tensor, *, given: bool
    ) -> tuple[Tensor, Tensor]:
        """Each mention's vector, and its share of attention on each of the window's words."""
        places = torch.arange(len(words.headedness))
        inside = (firsts.unsqueeze(1) <= places) & (places <= lasts.unsqueeze(1))
        attention = words.headedness.T.float().masked_fill(~inside, IMPOSSIBLE).softmax(1)
        total = (
            words.as_first[firsts]
            + words.as_last[lasts]
            + attention @ words.as_head
            + self.lengths[(lasts - firsts).clamp(max=LONGEST_MENTION - 1)]
            + self.modes[int(given)]
        )
        return drop(functional.relu(total), DROPOUT if self.training else 0), attention
