"""Scores plurals whose members were named apart. Java's `MemberScorer` mirrors it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .links import CLUE_SIZES, GAIN
from .spans import MENTION_WIDTH

WIDTH = 128
CANDIDATES = 64
_PRIOR_LOG_ODDS = -4.0


class MemberScorer(nn.Module):
    """Shared by the schemes. `grouping` gives the log odds that a mention is such a plural."""

    def __init__(self) -> None:
        super().__init__()
        self.grouping = nn.Linear(MENTION_WIDTH, 1)
        self.as_group = nn.Linear(MENTION_WIDTH, 2 * WIDTH)
        self.as_member = nn.Linear(MENTION_WIDTH, 2 * WIDTH)
        self.clues = nn.Parameter(torch.randn(sum(CLUE_SIZES), WIDTH) * 0.03)
        self.output = nn.Linear(WIDTH, 1)
        for layer in (self.grouping, self.output):
            nn.init.constant_(layer.bias, _PRIOR_LOG_ODDS)

    def forward(self, plural: Tensor, earlier: Tensor, facts: Tensor) -> Tensor:
        """The log odds that each earlier mention is a member, from the vectors and `clues`."""
        group, wish = self.as_group(plural).split(WIDTH, dim=-1)
        member, offer = self.as_member(earlier).split(WIDTH, dim=-1)
        hidden = group + member + wish * offer + GAIN * self.clues[facts].sum(-2)
        scores: Tensor = self.output(functional.relu(hidden)).squeeze(-1)
        return scores
