"""Teaches a network to score spans, types and links as a teacher does."""

import random
from collections.abc import Iterator
from functools import partial

import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader

from .batch import padded
from .excerpts import MOST_WORDS, ExcerptStream
from .links import Places
from .network import Network
from .passage import LEAST_MENTION_LOG_ODDS, mentions_at
from .sampler import Source
from .spans import IMPOSSIBLE, LONGEST_MENTION, Words
from .supervision import SHARE_WITH_GIVEN_MENTIONS
from .trainer import Settings

MENTIONS_PER_WORD = 0.4
TYPE_WEIGHT = 0.3
LINK_WEIGHT = 2.0
TEMPERATURE = 1.5
_SHARE_OF_THE_FIRST_SCHEME = 0.6


def losses(
    teacher: Network,
    row_weight: float,
    student: Network,
    sources: list[Source],
    settings: Settings,
    seed: int,
) -> Iterator[tuple[Tensor, int]]:
    """Rows can be compared only if the student started with the teacher's scorers."""
    device = torch.device(settings.device)
    teacher.to(device).eval()
    student.to(device)
    teacher.encoder.layers.to(torch.bfloat16 if settings.bfloat16 else torch.float32)
    vocabularies = (teacher.vocabulary, student.vocabulary)
    stream = ExcerptStream(sources, vocabularies, settings.pieces_per_step, seed)
    # A GPU reads faster than one core can cut and vary the text.
    workers = 0 if device.type == "cpu" else torch.get_num_threads() - 1
    others = [n for n, scheme in enumerate(teacher.schemes) if n and not scheme.partial] or [0]
    rng = random.Random(seed)
    for excerpts in DataLoader(stream, batch_size=None, num_workers=workers):
        facts, slots = excerpts.facts.to(device), excerpts.slots.to(device)
        batches = (excerpts.for_teacher.to(device), excerpts.for_student.to(device))
        with settings.precision():
            wanted, rows = teacher.rows(batches[0]), student.rows(batches[1])
        scheme = 0 if rng.random() < _SHARE_OF_THE_FIRST_SCHEME else rng.choice(others)
        given = rng.random() < SHARE_WITH_GIVEN_MENTIONS
        difference = partial(_difference, (teacher, student), scheme, given)
        if device.type == "cpu":
            sizes = (facts[:, 0] >= 0).sum(1).tolist()
            each = zip(facts, torch.split(wanted, sizes), torch.split(rows, sizes), strict=True)
            loss = torch.stack([difference(f[:, : len(r)], w, r) for f, w, r in each])
        else:
            both = (padded(own, slots, len(facts), MOST_WORDS) for own in (wanted, rows))
            with device:
                loss = torch.vmap(difference, randomness="different")(facts, *both)
        distance = (rows - wanted).square().mean(1).sum() / wanted.var(0).mean()
        yield loss.sum() + row_weight * distance, len(rows)


def _difference(
    networks: tuple[Network, Network], scheme: int, given: bool, facts: Tensor, *rows: Tensor
) -> Tensor:
    """In one excerpt: of all spans, and of the types and links of the teacher's mentions."""
    places, numbers = Places(*facts[:-1]), facts[-1].clamp(min=0)
    scorers = [network.span_scorer(scheme) for network in networks]
    readings = list(zip(scorers, map(Words.of, rows), strict=True))
    spans = [scorer.logits(words, places.sentences) for scorer, words in readings]
    possible = (spans[0] > IMPOSSIBLE) & (places.sentences >= 0).unsqueeze(1)
    firsts, lasts, chosen = _likeliest(spans[0].masked_fill(~possible, IMPOSSIBLE), given)
    theirs, ours = (
        mentions_at(*reading, logits, firsts, lasts, numbers, len(numbers), given=given)
        for reading, logits in zip(readings, spans, strict=True)
    )
    candidates, links = networks[0].links(scheme, places, theirs, len(theirs))
    _, own_links = networks[1].links(scheme, places, ours, len(ours), candidates)
    of_links = _divergence(links, own_links)
    of_types = _divergence(scorers[0].typer(theirs.vectors), scorers[1].typer(ours.vectors))
    of_spans = _divergence(*(torch.stack([each, torch.zeros_like(each)], 2) for each in spans))
    of_mentions = LINK_WEIGHT * of_links + TYPE_WEIGHT * of_types
    return (of_spans * possible).sum() + (of_mentions * chosen).sum()


def _likeliest(logits: Tensor, given: bool) -> tuple[Tensor, Tensor, Tensor]:
    """Always as many, in reading order. Those that only fill up come last, and are not chosen."""
    values, places = logits.flatten().topk(1 + int(MENTIONS_PER_WORD * len(logits)))
    chosen = values > (0 if given else LEAST_MENTION_LOG_ODDS)
    firsts, lengths = places // LONGEST_MENTION * chosen, places % LONGEST_MENTION * chosen
    order = (firsts * LONGEST_MENTION - lengths + ~chosen * logits.numel()).argsort()
    return firsts[order], (firsts + lengths)[order], chosen[order]


def _divergence(wanted: Tensor, given: Tensor) -> Tensor:
    """Kullback and Leibler's, between two sets of scores along the last axis."""
    theirs, ours = (functional.log_softmax(each / TEMPERATURE, -1) for each in (wanted, given))
    return TEMPERATURE**2 * (theirs.exp() * (theirs - ours)).sum(-1)
