"""Teaches a network from labels."""

import random
from collections.abc import Iterator

import torch
from torch import Tensor

from .loss import window_loss
from .network import Network
from .passage import Passage
from .sampler import Sampler, Source
from .trainer import Settings
from .windows import CORE_PIECES, Window, first_room

OPEN_DOCUMENTS = 8
SHARE_WITH_GIVEN_MENTIONS = 0.1


def losses(
    network: Network, sources: list[Source], settings: Settings, seed: int
) -> Iterator[tuple[Tensor, int]]:
    windows = _windows(network, Sampler(sources), random.Random(seed))
    while True:
        batch: list[tuple[Passage, Window]] = []
        while sum(len(window.pieces) for _, window in batch) < settings.pieces_per_step:
            batch.append(next(windows))
        with settings.precision():
            read = network.read([window for _, window in batch])
        loss = torch.zeros(())
        for (passage, window), words in zip(batch, read, strict=True):
            for number, scheme in enumerate(network.schemes):
                if labels := passage.document.labels.get(scheme.name):
                    scored = passage.score(number, window, words, labels.entity_of)
                    loss = loss + window_loss(network, number, scored, labels)
        yield loss, sum(len(window.firsts) for _, window in batch)


def _windows(
    network: Network, sampler: Sampler, rng: random.Random
) -> Iterator[tuple[Passage, Window]]:
    """Several documents are open at once, so that successive steps are unlike each other."""
    passages: list[Passage] = []
    while True:
        passages = [passage for passage in passages if not passage.finished()]
        while len(passages) < OPEN_DOCUMENTS:
            given = rng.random() < SHARE_WITH_GIVEN_MENTIONS
            passages.append(Passage(network, sampler.draw(rng), given=given))
        passage = rng.choice(passages)
        room = CORE_PIECES if passage.position else first_room(passage.document, rng)
        yield passage, passage.advance(room)
