"""A BERT encoder, cut to its first layers, which also takes the clues of Referent's analysis."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .corpus import TrainingError
from .windows import CONTEXT_PIECES, CORE_PIECES, NO_CLUE

POSITIONS = CORE_PIECES + CONTEXT_PIECES + 2
NORM_EPSILON = 1e-12
DROPOUT = 0.1
CLUE_DROPOUT = 0.15

# Word pieces in other scripts only take up room.
_WANTED_PIECE = {
    "en": re.compile(r"(?!\[unused)[!-~£€°]+"),
    "zh": re.compile(r"(?!\[unused)[!-~]+|[\u2000-\u206f\u3000-\u303f\u3400-\u9fff·]"),
}


@dataclass(frozen=True)
class Shape:
    """`frozen` layers are not trained, and the clues enter after them."""

    layers: int
    frozen: int
    width: int
    inner: int
    attention_heads: int


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.attention_heads = shape.attention_heads
        self.attend = nn.Linear(shape.width, 3 * shape.width)
        self.mix = nn.Linear(shape.width, shape.width)
        self.mixed_norm = nn.LayerNorm(shape.width, eps=NORM_EPSILON)
        self.widen = nn.Linear(shape.width, shape.inner)
        self.narrow = nn.Linear(shape.inner, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=NORM_EPSILON)

    def forward(self, states: Tensor, dropout: float) -> Tensor:
        size = len(states)
        parts = self.attend(states).view(size, 3, self.attention_heads, -1).permute(1, 2, 0, 3)
        query, key, value = parts.contiguous()
        # On a CPU in bfloat16, this is faster than the fused scaled_dot_product_attention.
        attention = torch.bmm(query * query.shape[2] ** -0.5, key.transpose(1, 2)).softmax(2)
        mixed = self.mix(torch.bmm(attention, value).transpose(0, 1).reshape(size, -1))
        states = self.mixed_norm(states + drop(mixed, dropout))
        update = self.narrow(functional.gelu(self.widen(states)))
        output: Tensor = self.norm(states + drop(update, dropout))
        return output


def drop(values: Tensor, rate: float) -> Tensor:
    """Dropout by uniform noise, which a CPU draws several times faster than Bernoulli's."""
    if rate == 0:
        return values
    return values * (torch.rand_like(values) >= rate).to(values.dtype).div_(1 - rate)


class Encoder(nn.Module):
    def __init__(self, shape: Shape, pieces: int, clues: int) -> None:
        super().__init__()
        self.shape = shape
        self.pieces = nn.Embedding(pieces, shape.width)
        self.positions = nn.Embedding(POSITIONS, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=NORM_EPSILON)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.requires_grad_(False)
        self.layers[shape.frozen :].requires_grad_(True)
        self.clues = nn.Embedding(clues + 1, shape.width, padding_idx=NO_CLUE)
        nn.init.zeros_(self.clues.weight)

    def forward(self, pieces: Tensor, clues: Tensor) -> Tensor:
        states: Tensor = self.norm(self.pieces(pieces) + self.positions.weight[: len(pieces)])
        if self.training:
            clues = clues * (torch.rand(clues.shape, device=clues.device) >= CLUE_DROPOUT)
        states = states.to(next(self.layers.parameters()).dtype)
        for index, layer in enumerate(self.layers):
            if index == self.shape.frozen:
                states = states + self.clues(clues).sum(1).to(states.dtype)
            states = layer(states, DROPOUT if self.training and index >= self.shape.frozen else 0)
        return states.float()


@dataclass
class Pretrained:
    """A BERT from a folder with config.json, vocab.txt and model.safetensors."""

    shape: Shape
    pieces: list[str]
    weights: dict[str, Tensor]

    @staticmethod
    def read(folder: Path, language: str, layers: int | None, frozen: int) -> "Pretrained":
        config = json.loads((folder / "config.json").read_text("utf-8"))
        if config["model_type"] != "bert" or config["hidden_act"] != "gelu":
            raise TrainingError(f"{folder}: the encoder must be a BERT with GELU")
        shape = Shape(
            layers or config["num_hidden_layers"],
            frozen,
            config["hidden_size"],
            config["intermediate_size"],
            config["num_attention_heads"],
        )
        if not 0 <= frozen < shape.layers <= config["num_hidden_layers"]:
            raise TrainingError(
                f"the encoder has {config['num_hidden_layers']} layers; "
                "--layers may be no more, and --frozen must be fewer"
            )
        every_piece = (folder / "vocab.txt").read_text("utf-8").split("\n")
        kept = [
            i for i, piece in enumerate(every_piece) if _WANTED_PIECE[language].fullmatch(piece)
        ]
        stored = {
            name.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): value
            for name, value in load_file(folder / "model.safetensors").items()
        }
        return Pretrained(shape, [every_piece[i] for i in kept], _renamed(stored, shape, kept))


def _renamed(stored: dict[str, Tensor], shape: Shape, kept: list[int]) -> dict[str, Tensor]:
    weights = {
        "pieces.weight": stored["embeddings.word_embeddings.weight"][kept],
        "positions.weight": stored["embeddings.position_embeddings.weight"][:POSITIONS]
        + stored["embeddings.token_type_embeddings.weight"][0],
    }
    parts = {
        "attend": [f"attention.self.{name}" for name in ("query", "key", "value")],
        "mix": ["attention.output.dense"],
        "mixed_norm": ["attention.output.LayerNorm"],
        "widen": ["intermediate.dense"],
        "narrow": ["output.dense"],
        "norm": ["output.LayerNorm"],
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = stored[f"embeddings.LayerNorm.{kind}"]
        for layer in range(shape.layers):
            for ours, theirs in parts.items():
                weights[f"layers.{layer}.{ours}.{kind}"] = torch.cat(
                    [stored[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                )
    return weights
