"""Reads a BERT or a RoBERTa from the folder that its makers publish."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor, cat

from .corpus import TrainingError
from .encoder import POSITIONS, Shape

# Word pieces in other scripts only take up room.
_WANTED_PIECE = {
    "en": re.compile(r"(?!\[unused)[!-~£€°]+"),
    "zh": re.compile(r"(?!\[unused)[!-~]+|[\u2000-\u206f\u3000-\u303f\u3400-\u9fff·]"),
}
_FIRST_POSITION = {"bert": 0, "roberta": 2}
_LAYER_PARTS = {
    "attend": [f"attention.self.{name}" for name in ("query", "key", "value")],
    "mix": ["attention.output.dense"],
    "mixed_norm": ["attention.output.LayerNorm"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "norm": ["output.LayerNorm"],
}


@dataclass
class Pretrained:
    """From config.json, model.safetensors, and vocab.txt or else vocab.json and merges.txt."""

    shape: Shape
    pieces: list[str]
    merges: list[tuple[int, int]]
    weights: dict[str, Tensor]

    @staticmethod
    def read(folder: Path, language: str, layers: int | None, frozen: int) -> "Pretrained":
        config = json.loads((folder / "config.json").read_text("utf-8"))
        family = config["model_type"]
        if family not in _FIRST_POSITION or config["hidden_act"] != "gelu":
            raise TrainingError(f"{folder}: the encoder must be a BERT or a RoBERTa with GELU")
        shape = Shape(
            layers or config["num_hidden_layers"],
            frozen,
            config["hidden_size"],
            config["intermediate_size"],
            config["num_attention_heads"],
            config.get("layer_norm_eps", 1e-12),
        )
        if not 0 <= frozen < shape.layers <= config["num_hidden_layers"]:
            raise TrainingError(
                f"the encoder has {config['num_hidden_layers']} layers; "
                "--layers may be no more, and --frozen must be fewer"
            )
        rows, merges = (
            _byte_pairs(folder) if family == "roberta" else _word_pieces(folder, language)
        )
        stored = {
            name.removeprefix(f"{family}.")
            .replace(".gamma", ".weight")
            .replace(".beta", ".bias"): value
            for name, value in load_file(folder / "model.safetensors").items()
        }
        weights = _renamed(stored, shape, list(rows.values()), _FIRST_POSITION[family])
        return Pretrained(shape, list(rows), merges, weights)


def _word_pieces(folder: Path, language: str) -> tuple[dict[str, int], list[tuple[int, int]]]:
    pieces = enumerate((folder / "vocab.txt").read_text("utf-8").split("\n"))
    return {piece: row for row, piece in pieces if _WANTED_PIECE[language].fullmatch(piece)}, []


def _byte_pairs(folder: Path) -> tuple[dict[str, int], list[tuple[int, int]]]:
    rows: dict[str, int] = json.loads((folder / "vocab.json").read_text("utf-8"))
    ids = {piece: index for index, piece in enumerate(rows)}
    lines = (folder / "merges.txt").read_text("utf-8").split("\n")
    pairs = (line.split(" ") for line in lines if line and not line.startswith("#version"))
    return rows, [(ids[left], ids[right]) for left, right in pairs]


def _renamed(
    stored: dict[str, Tensor], shape: Shape, rows: list[int], first_position: int
) -> dict[str, Tensor]:
    positions = stored["embeddings.position_embeddings.weight"][first_position:][:POSITIONS]
    weights = {
        "pieces.weight": stored["embeddings.word_embeddings.weight"][rows],
        "positions.weight": positions + stored["embeddings.token_type_embeddings.weight"][0],
    }
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = stored[f"embeddings.LayerNorm.{kind}"]
        for layer in range(shape.layers):
            for ours, theirs in _LAYER_PARTS.items():
                weights[f"layers.{layer}.{ours}.{kind}"] = cat(
                    [stored[f"encoder.layer.{layer}.{name}.{kind}"] for name in theirs]
                )
    return weights
