"""The whole model: one encoder, a span scorer for each scheme, and the link scorer."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .encoder import Encoder, Shape, drop
from .links import LinkScorer
from .members import MemberScorer
from .pieces import Vocabulary
from .spans import WORD_PARTS, SpanScorer, Words
from .subjects import SubjectScorer
from .windows import Window

DROPOUT = 0.1


@dataclass(frozen=True)
class Scheme:
    """In a `partial` scheme an unmarked span is unknown, so only marked ones are linked.

    A scheme whose corpora mark no singletons learns those that the scheme `singletons_from` finds.
    """

    name: str
    types: list[str]
    partial: bool = False
    singletons_from: int | None = None


class Network(nn.Module):
    def __init__(self, shape: Shape, vocabulary: Vocabulary, schemes: list[Scheme]) -> None:
        super().__init__()
        self.vocabulary = vocabulary
        self.schemes = schemes
        self.encoder = Encoder(shape, len(vocabulary.pieces), len(vocabulary.clues))
        self.state_norm = nn.LayerNorm(shape.width)
        self.word_rows = nn.Linear(shape.width, sum(WORD_PARTS))
        self.spans = nn.ModuleList(SpanScorer(len(scheme.types)) for scheme in schemes)
        self.links = LinkScorer(len(schemes))
        self.members: MemberScorer | None = None
        self.subjects: SubjectScorer | None = None

    def span_scorer(self, scheme: int) -> SpanScorer:
        """A partial scheme uses the first scheme's, so that what it teaches carries over."""
        scorer = self.spans[0 if self.schemes[scheme].partial else scheme]
        assert isinstance(scorer, SpanScorer)
        return scorer

    def states(self, windows: list[Window]) -> Tensor:
        """A row for each word of each window in turn."""
        pieces = self.encoder(windows).split([len(window.pieces) for window in windows])
        pairs = zip(windows, pieces, strict=True)
        words: Tensor = self.state_norm(
            torch.cat([own[w.firsts] + own[w.lasts] for w, own in pairs])
        )
        return words

    def rows(self, windows: list[Window]) -> Tensor:
        rows: Tensor = self.word_rows(drop(self.states(windows), DROPOUT if self.training else 0))
        return rows.float()

    def read(self, windows: list[Window]) -> list[Words]:
        sizes = [len(window.firsts) for window in windows]
        return [Words.of(own) for own in torch.split(self.rows(windows), sizes)]
