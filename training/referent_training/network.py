"""The whole model: one encoder, a span scorer for each scheme, and the link scorer."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .batch import Batch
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

    def reading_part(self) -> nn.Module:
        """What becomes the graph. The scorers are small, and faster on a CPU window by window."""
        return nn.ModuleList([self.encoder, self.state_norm, self.word_rows])

    def states(self, batch: Batch) -> Tensor:
        """A row for each word of each window in turn."""
        pieces = self.encoder(batch)
        ends = pieces.index_select(0, batch.firsts) + pieces.index_select(0, batch.lasts)
        words: Tensor = self.state_norm(ends)
        return words

    def rows(self, batch: Batch) -> Tensor:
        rows: Tensor = self.word_rows(drop(self.states(batch), DROPOUT if self.training else 0))
        return rows.float()

    def read(self, windows: list[Window]) -> list[Words]:
        rows = self.rows(Batch.of(windows).to(self.word_rows.weight.device)).cpu()
        return [Words.of(own) for own in torch.split(rows, [len(each.firsts) for each in windows])]
