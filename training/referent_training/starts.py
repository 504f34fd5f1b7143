"""The network that training starts from: a pretrained encoder, or an earlier model."""

import random
from dataclasses import replace

import torch
from torch import Tensor

from .corpus import Document
from .network import Network, Scheme
from .pieces import Vocabulary
from .pretrained import Pretrained
from .windows import window_at

_WORDS_FOR_THE_FIT = 16_000
_RIDGE = 100.0


def from_encoder(pretrained: Pretrained, schemes: list[Scheme], texts: list[Document]) -> Network:
    clues = sorted({clue for text in texts for clues in text.clues for clue in clues})
    vocabulary = Vocabulary(pretrained.pieces, pretrained.merges, clues)
    network = Network(pretrained.shape, vocabulary, schemes)
    network.encoder.load_state_dict(pretrained.weights, strict=False)
    return network


@torch.no_grad()
def with_scorers(network: Network, earlier: Network, texts: list[Document], seed: int) -> Network:
    """Takes an earlier model's scorers, and fits the new encoder's rows to those that they know."""
    donor = from_network(earlier, network.schemes).eval()
    joined = Network(network.encoder.shape, network.vocabulary, donor.schemes).eval()
    joined.encoder = network.encoder.eval()
    joined.spans, joined.links, joined.members = donor.spans, donor.links, donor.members
    joined.subjects = donor.subjects
    states: list[Tensor] = []
    rows: list[Tensor] = []
    for text in random.Random(seed).sample(texts, len(texts)):
        ours, theirs = (window_at(text, each.vocabulary, 0) for each in (joined, donor))
        shared = min(ours.end, theirs.end)
        states.append(joined.states([ours])[:shared])
        rows.append(donor.rows([theirs])[:shared])
        if sum(map(len, states)) >= _WORDS_FOR_THE_FIT:
            break
    given, wanted = torch.cat(states).double(), torch.cat(rows).double()
    centred = given - given.mean(0)
    spread = centred.T @ centred + _RIDGE * torch.eye(given.shape[1])
    weights = torch.linalg.solve(spread, centred.T @ wanted)
    joined.word_rows.weight.copy_(weights.T)
    joined.word_rows.bias.copy_(wanted.mean(0) - given.mean(0) @ weights)
    return joined


@torch.no_grad()
def from_network(earlier: Network, schemes: list[Scheme]) -> Network:
    """A scheme starts from its namesake, or else from the first. One without types takes those."""
    names = [scheme.name for scheme in earlier.schemes]
    origins = [names.index(scheme.name) if scheme.name in names else 0 for scheme in schemes]
    kept = []
    for scheme, origin in zip(schemes, origins, strict=True):
        known = earlier.schemes[origin].types
        types = known if set(scheme.types) <= set(known) else scheme.types
        kept.append(replace(scheme, types=types))
    network = Network(earlier.encoder.shape, earlier.vocabulary, kept)
    network.members, network.subjects = earlier.members, earlier.subjects
    weights = {n: v for n, v in earlier.state_dict().items() if not n.startswith("spans.")}
    for name in ("links.outputs", "links.fresh.weight", "links.fresh.bias"):
        weights[name] = weights[name][origins]
    for number, origin in enumerate(origins):
        same_types = kept[number].types == earlier.schemes[origin].types
        for name, values in earlier.spans[origin].state_dict().items():
            if same_types or not name.startswith("typer."):
                weights[f"spans.{number}.{name}"] = values
    network.load_state_dict(weights, strict=False)
    return network
