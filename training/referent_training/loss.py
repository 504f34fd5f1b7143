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
from .subjects import SubjectScorer

TYPE_WEIGHT = 0.3
GROUP_WEIGHT = 2.0
_LIKELY = -0.7


def window_loss(network: Network, scheme: int, scored: Scored, labels: Labels) -> Tensor:
    loss = _link_loss(scored.mentions.entities, scored.candidates, scored.scores)
    if not network.schemes[scheme].partial:
        loss = loss + _span_loss(network, scheme, scored, labels)
        loss = loss + TYPE_WEIGHT * _type_loss(network, scheme, scored, labels)
    if network.members and labels.members is not None and scored.ranges:
        loss = loss + GROUP_WEIGHT * _group_loss(network.members, scored, labels.members)
    if network.subjects and labels.dropped is not None:
        loss = loss + _subject_loss(network, network.subjects, scheme, scored, labels.dropped)
    return loss


def _span_loss(network: Network, scheme: int, scored: Scored, labels: Labels) -> Tensor:
    truth = torch.zeros_like(scored.span_logits)
    for first, last in scored.ranges:
        if (first, last) in labels.entity_of and last - first < LONGEST_MENTION:
            truth[first - scored.window.start, last - first] = 1
    if (lender := network.schemes[scheme].singletons_from) is not None:
        with torch.no_grad():
            sentences = scored.places.sentences[scored.window.start : scored.window.end]
            odds = network.span_scorer(lender).logits(scored.words, sentences)
        truth = truth + odds.sigmoid() * (odds > 0) * ~overlapping(truth)
    possible = scored.span_logits > IMPOSSIBLE
    if not labels.every_mention:
        possible &= (truth > 0) | crossing(truth)
    return functional.binary_cross_entropy_with_logits(
        scored.span_logits[possible], truth[possible], reduction="sum"
    )


def _edges(truth: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Of every span, and along a third axis of the marked ones."""
    starts, lengths = truth.nonzero().T
    firsts = torch.arange(len(truth)).view(-1, 1, 1)
    return firsts, firsts + torch.arange(LONGEST_MENTION).view(1, -1, 1), starts, starts + lengths


def overlapping(truth: Tensor) -> Tensor:
    firsts, lasts, starts, ends = _edges(truth)
    return torch.any((firsts <= ends) & (starts <= lasts), dim=2)


def crossing(truth: Tensor) -> Tensor:
    """Mentions nest, so a span that crosses a marked one is known to be none."""
    firsts, lasts, starts, ends = _edges(truth)
    from_the_left = (firsts < starts) & (starts <= lasts) & (lasts < ends)
    from_inside = (starts < firsts) & (firsts <= ends) & (ends < lasts)
    return torch.any(from_the_left | from_inside, dim=2)


def _link_loss(entities: Tensor, candidates: Tensor, scores: Tensor) -> Tensor:
    """The right antecedent is latent: any candidate in the mention's entity will do."""
    own = entities[len(entities) - len(scores) :].unsqueeze(1)
    right = (entities[candidates] == own) & (own != NO_ENTITY)
    right &= scores[:, :-1] > IMPOSSIBLE / 2
    right = torch.cat([right, ~right.any(1, keepdim=True)], dim=1)
    return (scores.logsumexp(1) - scores.masked_fill(~right, IMPOSSIBLE).logsumexp(1)).sum()


def _subject_loss(
    network: Network, scorer: SubjectScorer, scheme: int, scored: Scored, dropped: dict[int, int]
) -> Tensor:
    window = scored.window
    gaps = [at for at in dropped if window.start <= at < window.end]
    inside = torch.tensor(gaps, dtype=torch.long) - window.start
    odds = scorer.missing(scored.words.rows).squeeze(1)
    truth = torch.zeros_like(odds).index_fill(0, inside, 1)
    loss = functional.binary_cross_entropy_with_logits(odds, truth, reduction="sum")
    if not gaps:
        return loss
    every = scored.with_gaps(scorer, inside, torch.tensor([dropped[at] for at in gaps]))
    candidates, scores = network.links(scheme, scored.places, every, len(gaps), gaps=True)
    return loss + _link_loss(every.entities, candidates, scores)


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
