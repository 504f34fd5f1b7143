"""Finds where a subject was dropped. Java's `SubjectScorer` mirrors it."""

from torch import Tensor, nn
from torch.nn import functional

from .encoder import drop
from .spans import DROPOUT, MENTION_WIDTH, WORD_PARTS

_PRIOR_LOG_ODDS = -5.0


class SubjectScorer(nn.Module):
    """`missing` gives the log odds of a gap before a word, from that word's whole row."""

    def __init__(self) -> None:
        super().__init__()
        self.missing = nn.Linear(sum(WORD_PARTS), 1)
        self.vector = nn.Linear(sum(WORD_PARTS), MENTION_WIDTH)
        nn.init.constant_(self.missing.bias, _PRIOR_LOG_ODDS)

    def forward(self, rows: Tensor) -> Tensor:
        """The vectors with which the gaps before these words are linked, as mentions are."""
        return drop(functional.relu(self.vector(rows)), DROPOUT if self.training else 0)
