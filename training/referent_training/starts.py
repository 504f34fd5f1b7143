"""The network that training starts from: a pretrained encoder, or an earlier model."""

import torch

from .corpus import Document
from .encoder import Pretrained
from .network import Network, Scheme
from .windows import Vocabulary


def from_encoder(pretrained: Pretrained, schemes: list[Scheme], texts: list[Document]) -> Network:
    clues = sorted({clue for text in texts for clues in text.clues for clue in clues})
    network = Network(pretrained.shape, Vocabulary(pretrained.pieces, clues), schemes)
    network.encoder.load_state_dict(pretrained.weights, strict=False)
    return network


@torch.no_grad()
def from_network(earlier: Network, schemes: list[Scheme]) -> Network:
    """A scheme starts from its namesake, or else from the first. One without types takes those."""
    names = [scheme.name for scheme in earlier.schemes]
    origins = [names.index(scheme.name) if scheme.name in names else 0 for scheme in schemes]
    kept = []
    for scheme, origin in zip(schemes, origins, strict=True):
        known = earlier.schemes[origin].types
        types = known if set(scheme.types) <= set(known) else scheme.types
        kept.append(Scheme(scheme.name, types, scheme.partial))
    network = Network(earlier.encoder.shape, earlier.vocabulary, kept)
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
