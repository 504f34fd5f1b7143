"""Scores antecedents, coarse to fine. Java's `LinkScorer` and `PairClues` mirror it."""

from dataclasses import dataclass, fields

import torch
from torch import Tensor, nn
from torch.nn import functional

from .corpus import Document
from .spans import IMPOSSIBLE, MENTION_WIDTH

COARSE_WIDTH = 64
FINE_WIDTH = 128
KEPT_ANTECEDENTS = 30
# The columns of a mention's roles: coarse query and key, anaphor, antecedent, wish and offer.
ROLE_PARTS = (COARSE_WIDTH, COARSE_WIDTH, FINE_WIDTH, FINE_WIDTH, FINE_WIDTH, FINE_WIDTH)
OVERLAPS = 4
# How many values each clue takes: distance in words, in sentences, nesting, speakers, quotations
# and whether the antecedent names the anaphor's speaker.
CLUE_SIZES = (20, 10, 3, 3, 7, 2)
# Small tables start at zero and learn slowly, so their values count this many times.
GAIN = 4.0
_MOST_REPLIES = 6


@dataclass
class Mentions:
    """Mentions in reading order. `heads` and `bags` have a column for each distinct word."""

    firsts: Tensor
    lasts: Tensor
    vectors: Tensor
    log_probabilities: Tensor
    heads: Tensor
    bags: Tensor
    spellings: Tensor
    entities: Tensor

    def __len__(self) -> int:
        return len(self.firsts)

    def then(self, later: "Mentions") -> "Mentions":
        names = [each.name for each in fields(self)]
        return Mentions(*(torch.cat([getattr(self, n), getattr(later, n)]) for n in names))

    def at(self, rows: Tensor) -> "Mentions":
        return Mentions(*(getattr(self, each.name)[rows] for each in fields(self)))

    def latest(self, count: int) -> "Mentions":
        return Mentions(*(getattr(self, each.name)[-count:].detach() for each in fields(self)))


@dataclass
class Places:
    """What is known of each word of a document, as in `Document`."""

    sentences: Tensor
    speakers: Tensor
    utterances: Tensor
    quoted_by: Tensor

    @staticmethod
    def of(document: Document, words: slice) -> "Places":
        columns = (document.sentences, document.speakers, document.utterances)
        sentences, speakers, utterances = (torch.tensor(each[words]) for each in columns)
        quoted_by = torch.tensor(document.quoted_by[words]) - words.start
        return Places(sentences, speakers, utterances, quoted_by)


def band(distances: Tensor, bands: int) -> Tensor:
    """0, 1, 2, 3, then two bands for each doubling: 4-5, 6-7, 8-11, 12-15 and so on."""
    edges = torch.tensor([1] + [step << shift for shift in range(bands) for step in (2, 3)])
    return torch.bucketize(distances, edges[: bands - 1], right=True)


def overlaps(anaphors: Mentions, antecedents: Mentions) -> Tensor:
    """Whether heads match, each one's share of words that the other has, and if all is the same."""
    shared = anaphors.bags @ antecedents.bags.T
    return torch.stack(
        [
            (anaphors.heads @ antecedents.heads.T).float(),
            shared / anaphors.bags.sum(1, keepdim=True),
            shared / antecedents.bags.sum(1),
            (anaphors.spellings.unsqueeze(1) == antecedents.spellings).float(),
        ],
        dim=2,
    )


def clues(places: Places, anaphors: Mentions, antecedents: Mentions) -> Tensor:
    """For each pair, the row of each clue's value in one table."""
    later, earlier = anaphors.firsts.unsqueeze(1), antecedents.firsts
    earlier_last = antecedents.lasts
    nesting = (later <= earlier_last).long() + ((later <= earlier_last) & (later > earlier)).long()
    speaker, other = places.speakers[later], places.speakers[earlier]
    speakers = ((speaker >= 0) & (other >= 0)) * (1 + (speaker == other).long())
    said, before = places.utterances[later], places.utterances[earlier]
    replies = said - before
    both_quoted = torch.where(
        replies == 0, 3, torch.where(replies > _MOST_REPLIES, 4, 5 + replies % 2)
    )
    quotations = torch.where(
        (said >= 0) & (before >= 0), both_quoted, (said >= 0).long() + 2 * (before >= 0).long()
    )
    by = places.quoted_by[later]
    values = [
        band((later - earlier_last).clamp(min=0), CLUE_SIZES[0]),
        band((places.sentences[later] - places.sentences[earlier]).clamp(min=0), CLUE_SIZES[1]),
        nesting,
        speakers,
        quotations,
        ((earlier <= by) & (by <= earlier_last)).long(),
    ]
    return torch.stack(values, dim=2) + torch.tensor((0, *CLUE_SIZES[:-1])).cumsum(0)


class LinkScorer(nn.Module):
    """Shared by the schemes, each of which has one row of `outputs` and of `fresh`."""

    def __init__(self, schemes: int) -> None:
        super().__init__()
        self.roles = nn.Linear(MENTION_WIDTH, sum(ROLE_PARTS))
        self.fresh = nn.Linear(MENTION_WIDTH, schemes)
        self.coarse_overlaps = nn.Parameter(torch.full((OVERLAPS,), 1 / GAIN))
        self.coarse_clues = nn.Parameter(torch.zeros(sum(CLUE_SIZES)))
        self.fine_overlaps = nn.Parameter(torch.randn(OVERLAPS, FINE_WIDTH) * 0.1)
        self.fine_clues = nn.Parameter(torch.randn(sum(CLUE_SIZES), FINE_WIDTH) * 0.03)
        self.outputs = nn.Parameter((torch.randn(FINE_WIDTH) * 0.05).repeat(schemes, 1))
        with torch.no_grad():
            self.coarse_clues[: CLUE_SIZES[0]] = -0.3 / GAIN * torch.arange(CLUE_SIZES[0])

    def forward(
        self,
        scheme: int,
        places: Places,
        every: Mentions,
        count: int,
        kept: Tensor | None = None,
        *,
        gaps: bool = False,
    ) -> tuple[Tensor, Tensor]:
        """For the last `count` mentions: candidates, and scores with a new entity's as the last.

        `kept` fixes the candidates. `gaps` refer only to mentions that end before them.
        """
        anaphors = Mentions(*(getattr(every, each.name)[-count:] for each in fields(every)))
        query, key, anaphor, antecedent, wish, offer = torch.split(
            self.roles(every.vectors).float(), list(ROLE_PARTS), dim=1
        )
        likeness, facts = overlaps(anaphors, every), clues(places, anaphors, every)
        earlier = torch.arange(len(every)) < torch.arange(len(every))[-count:].unsqueeze(1)
        if gaps:
            is_mention = torch.arange(len(every)) < len(every) - count
            earlier = is_mention & (every.lasts < anaphors.firsts.unsqueeze(1))
        coarse = (
            query[-count:] @ key.T / 2
            + GAIN * (likeness @ self.coarse_overlaps + self.coarse_clues[facts].sum(2))
            + every.log_probabilities
            + anaphors.log_probabilities.unsqueeze(1)
        ).masked_fill(~earlier, IMPOSSIBLE)
        if kept is None:
            kept = coarse.topk(min(KEPT_ANTECEDENTS, len(every)), dim=1).indices

        rows = torch.arange(count).unsqueeze(1)
        present = torch.zeros(*kept.shape, sum(CLUE_SIZES)).scatter_(2, facts[rows, kept], 1.0)
        hidden = functional.relu(
            anaphor[-count:].unsqueeze(1)
            + functional.embedding(kept, antecedent)
            + wish[-count:].unsqueeze(1) * functional.embedding(kept, offer)
            + GAIN * (likeness[rows, kept] @ self.fine_overlaps + present @ self.fine_clues)
        )
        fresh = self.fresh(anaphors.vectors)[:, scheme : scheme + 1].float()
        return kept, torch.cat(
            [coarse.gather(1, kept) + hidden @ self.outputs[scheme], fresh], dim=1
        )
