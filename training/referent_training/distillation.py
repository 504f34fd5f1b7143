"""Teaches a network to score spans, types and links as a teacher does."""

import random
from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from .excerpts import Excerpt, excerpts
from .links import Places
from .network import Network
from .passage import LEAST_MENTION_LOG_ODDS, likeliest, mentions_at, word_numbers
from .sampler import Source
from .spans import IMPOSSIBLE, Words
from .supervision import SHARE_WITH_GIVEN_MENTIONS
from .trainer import Settings

TYPE_WEIGHT = 0.3
LINK_WEIGHT = 2.0
TEMPERATURE = 1.5
_SHARE_OF_THE_FIRST_SCHEME = 0.6


def losses(
    teacher: Network, student: Network, sources: list[Source], settings: Settings, seed: int
) -> Iterator[tuple[Tensor, int]]:
    networks = (teacher.eval(), student)
    teacher.encoder.layers.to(torch.bfloat16 if settings.bfloat16 else torch.float32)
    others = [n for n, scheme in enumerate(teacher.schemes) if n and not scheme.partial] or [0]
    rng = random.Random(seed)
    stream = excerpts(sources, [network.vocabulary for network in networks], rng)
    while True:
        batch: list[Excerpt] = []
        while sum(len(w.pieces) for e in batch for w in e.windows[1]) < settings.pieces_per_step:
            batch.append(next(stream))
        sizes = [each.words().stop - each.words().start for each in batch]
        with settings.precision():
            rows = [
                torch.split(network.rows([w for each in batch for w in each.windows[i]]), sizes)
                for i, network in enumerate(networks)
            ]
        scheme = 0 if rng.random() < _SHARE_OF_THE_FIRST_SCHEME else rng.choice(others)
        given = rng.random() < SHARE_WITH_GIVEN_MENTIONS
        each_one = zip(batch, *rows, strict=True)
        total = torch.stack([_difference(networks, scheme, given, *each) for each in each_one])
        yield total.sum(), sum(sizes)


def _difference(
    networks: tuple[Network, Network], scheme: int, given: bool, excerpt: Excerpt, *rows: Tensor
) -> Tensor:
    """Of all spans, and of the types and links of the teacher's mentions."""
    places = Places.of(excerpt.document, excerpt.words())
    numbers = word_numbers(excerpt.document.words[excerpt.words()])
    scorers = [network.span_scorer(scheme) for network in networks]
    readings = list(zip(scorers, map(Words.of, rows), strict=True))
    spans = [scorer.logits(words, places.sentences) for scorer, words in readings]
    against_none = [torch.stack([each, torch.zeros_like(each)], 2) for each in spans]
    loss = _divergence(*(each[spans[0] > IMPOSSIBLE] for each in against_none))
    chosen = likeliest(spans[0], 0, 0 if given else LEAST_MENTION_LOG_ODDS)
    if not chosen:
        return loss
    firsts, lasts = torch.tensor(sorted(chosen, key=lambda each: (each[0], -each[1]))).T
    theirs, ours = (
        mentions_at(*reading, logits, firsts, lasts, numbers, len(numbers), given=given)
        for reading, logits in zip(readings, spans, strict=True)
    )
    candidates, links = networks[0].links(scheme, places, theirs, len(theirs))
    _, own_links = networks[1].links(scheme, places, ours, len(ours), candidates)
    types = _divergence(scorers[0].typer(theirs.vectors), scorers[1].typer(ours.vectors))
    return loss + LINK_WEIGHT * _divergence(links, own_links) + TYPE_WEIGHT * types


def _divergence(wanted: Tensor, given: Tensor) -> Tensor:
    """Kullback and Leibler's, between two sets of scores along the last axis."""
    theirs, ours = (functional.log_softmax(each / TEMPERATURE, -1) for each in (wanted, given))
    return TEMPERATURE**2 * functional.kl_div(ours, theirs, reduction="sum", log_target=True)
