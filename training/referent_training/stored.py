"""A network as the payload of a model file. Java's `NeuralModel` reads the same."""

import zlib
from dataclasses import astuple, dataclass
from pathlib import Path

import torch

from . import modelfile
from .corpus import TrainingError
from .encoder import Shape
from .graph import graph_of, norm_epsilon_of, weights_of
from .members import MemberScorer
from .modelfile import Provenance, Reader, Writer
from .network import Network, Scheme
from .pieces import Vocabulary
from .subjects import SubjectScorer

ENGINE = "neural"
FEATURE_SET = 2
_FIRST_WITH_MERGES = 2
_SIZES = 5
_OUTSIDE_THE_GRAPH = ("spans.", "links.", "members.", "subjects.")


@dataclass(frozen=True)
class Decision:
    """A logistic curve from a link's log odds to its probability, and the least that is linked."""

    slope: float = 1.0
    intercept: float = 0.0
    threshold: float = 0.5


@dataclass
class Stored:
    """`decisions` has, for each scheme that users may choose, one for found and one for given."""

    network: Network
    analysis: bytes
    decisions: dict[str, tuple[Decision, Decision]]
    graph: bytes = b""

    def payload(self) -> bytes:
        network, body = self.network, Writer()
        self.graph = self.graph or graph_of(network)
        for size in astuple(network.encoder.shape)[:_SIZES]:
            body.integer(size)
        body.strings(network.vocabulary.pieces)
        body.strings(network.vocabulary.clues)
        body.integers([piece for pair in network.vocabulary.merges for piece in pair])
        body.blob(self.graph)
        body.strings([scheme.name for scheme in network.schemes])
        for scheme in network.schemes:
            body.strings(scheme.types)
            values = [x for each in self.decisions.get(scheme.name, ()) for x in astuple(each)]
            body.floats(torch.tensor(values).numpy())
        heads = {n: v for n, v in network.state_dict().items() if n.startswith(_OUTSIDE_THE_GRAPH)}
        body.strings(list(heads))
        for weights in heads.values():
            body.floats(weights.numpy())

        payload = Writer()
        payload.integer(FEATURE_SET)
        payload.integer(zlib.crc32(self.analysis))
        payload.blob(self.analysis)
        payload.blob(body.data)
        return bytes(payload.data)


def read(path: Path) -> tuple[Provenance, Stored]:
    """The analysis of a bundled model is empty."""
    provenance, content = modelfile.read(path)
    if provenance.engine != ENGINE:
        raise TrainingError(f"{path}: the model is for the {provenance.engine} engine")
    payload = Reader(content)
    feature_set = payload.integer()
    if feature_set > FEATURE_SET:
        raise TrainingError(f"{path}: the model is newer than this trainer; upgrade Referent")
    payload.integer()
    analysis, body = payload.blob(), Reader(payload.blob())
    layers, frozen, width, inner, attention_heads = (body.integer() for _ in range(_SIZES))
    pieces, clues = body.strings(), body.strings()
    merged = body.integers() if feature_set >= _FIRST_WITH_MERGES else []
    vocabulary = Vocabulary(pieces, list(zip(merged[::2], merged[1::2], strict=True)), clues)
    graph = body.blob()
    shape = Shape(layers, frozen, width, inner, attention_heads, norm_epsilon_of(graph))
    schemes, decisions = [], {}
    for name in body.strings():
        types, values = body.strings(), body.floats().tolist()
        schemes.append(Scheme(name, types, partial=not values))
        if values:
            decisions[name] = (Decision(*values[:3]), Decision(*values[3:]))
    network = Network(shape, vocabulary, schemes)
    names = body.strings()
    if any(name.startswith("members.") for name in names):
        network.members = MemberScorer()
    if any(name.startswith("subjects.") for name in names):
        network.subjects = SubjectScorer()
    blank = network.state_dict()
    heads = {name: torch.tensor(body.floats()).view_as(blank[name]) for name in names}
    network.load_state_dict(weights_of(graph) | heads)
    return provenance, Stored(network, analysis, decisions, graph)
