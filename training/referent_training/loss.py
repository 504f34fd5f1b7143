"""What one window costs in one scheme: its spans, its links and its types."""

import torch
from torch import Tensor
from torch.nn import functional

from .corpus import Labels
from .links import clues
from .members import CANDIDATES, MemberScorer
from .network import Network
from .passage import NO_ENTITY, Scored
from .spans import IMPOSSIBLE, LONGEST_MENTION
from .windows import Window

TYPE_WEIGHT = 0.3
GROUP_WEIGHT = 2.0
_LIKELY = -0.7


def window_loss(
    network: Network, scheme: int, window: Window, scored: Scored, labels: Labels
) -> Tensor:
    loss = _link_loss(scored)
    if not network.schemes[scheme].partial:
        loss = loss + _span_loss(window, scored, labels)
        loss = loss + TYPE_WEIGHT * _type_loss(network, scheme, scored, labels)
    if network.members and labels.members is not None and scored.ranges:
        loss = loss + GROUP_WEIGHT * _group_loss(network.members, scored, labels.members)
    return loss


def _span_loss(window: Window, scored: Scored, labels: Labels) -> Tensor:
    truth = torch.zeros_like(scored.span_logits)
    for first, last in scored.ranges:
        if (first, last) in labels.entity_of and last - first < LONGEST_MENTION:
            truth[first - window.start, last - first] = 1
    possible = scored.span_logits > IMPOSSIBLE
    if not labels.every_mention:
        possible &= (truth > 0) | crossing(truth)
    return functional.binary_cross_entropy_with_logits(
        scored.span_logits[possible], truth[possible], reduction="sum"
    )


def crossing(truth: Tensor) -> Tensor:
    """Mentions nest, so a span that crosses a marked one is known to be none."""
    starts, lengths = truth.nonzero().T
    ends = starts + lengths
    firsts = torch.arange(len(truth)).view(-1, 1, 1)
    lasts = firsts + torch.arange(LONGEST_MENTION).view(1, -1, 1)
    from_the_left = (firsts < starts) & (starts <= lasts) & (lasts < ends)
    from_inside = (starts < firsts) & (firsts <= ends) & (ends < lasts)
    return torch.any(from_the_left | from_inside, dim=2)


def _link_loss(scored: Scored) -> Tensor:
    """The right antecedent is latent: any candidate in the mention's entity will do."""
    entities = scored.mentions.entities
    own = entities[len(entities) - len(scored.ranges) :].unsqueeze(1)
    if not scored.ranges:
        return scored.scores.sum()
    right = (entities[scored.candidates] == own) & (own != NO_ENTITY)
    right &= scored.scores[:, :-1] > IMPOSSIBLE / 2
    right = torch.cat([right, ~right.any(1, keepdim=True)], dim=1)
    everything = scored.scores.logsumexp(1)
    return (everything - scored.scores.masked_fill(~right, IMPOSSIBLE).logsumexp(1)).sum()


def _group_loss(scorer: MemberScorer, scored: Scored, members: dict[int, set[int]]) -> Tensor:
    """An entity's odds of being a member are the sum of its mentions'."""
    every = scored.mentions
    own = range(len(every) - len(scored.ranges), len(every))
    entities = every.entities.tolist()
    plural = torch.tensor([float(entities[row] in members) for row in own])
    odds = scorer.grouping(every.vectors[own.start :]).squeeze(1)
    loss = functional.binary_cross_entropy_with_logits(odds, plural, reduction="sum")
    likely = (every.entities != NO_ENTITY) | (every.log_probabilities > _LIKELY)
    for row in (each for each in own if entities[each] in members):
        rows = likely[:row].nonzero().flatten()[-CANDIDATES:]
        facts = clues(scored.places, every.at(torch.tensor([row])), every.at(rows))[0]
        scores = scorer(every.vectors[row], every.vectors[rows], facts)
        others = torch.ones(len(rows), dtype=torch.bool)
        for member in members[entities[row]]:
            if (its := every.entities[rows] == member).any():
                loss = loss + functional.softplus(-scores[its].logsumexp(0))
                others &= ~its
        loss = loss + functional.softplus(scores[others]).sum()
    return loss


def _type_loss(network: Network, scheme: int, scored: Scored, labels: Labels) -> Tensor:
    known = network.schemes[scheme].types
    ignored = -1
    types = [
        labels.types[labels.entity_of[each]] if each in labels.entity_of else None
        for each in scored.ranges
    ]
    vectors = scored.mentions.vectors[len(scored.mentions) - len(types) :]
    return functional.cross_entropy(
        network.span_scorer(scheme).typer(vectors).float(),
        torch.tensor([known.index(t) if t in known else ignored for t in types], dtype=torch.long),
        ignore_index=ignored,
        reduction="sum",
    )
