"""Keeps the attention heads and feed-forward units that add most to a layer's output."""

from dataclasses import replace

import torch
from torch import Tensor

from .corpus import TrainingError
from .pretrained import Pretrained


def pruned(whole: Pretrained, heads: int, units: int) -> Pretrained:
    shape, weights = whole.shape, dict(whole.weights)
    if heads > shape.attention_heads or units > shape.inner:
        raise TrainingError(
            f"the encoder has {shape.attention_heads} heads and {shape.inner} units in a layer; "
            "--prune may keep no more"
        )
    columns = torch.arange(shape.attention_width).view(shape.attention_heads, -1)
    for layer in (f"layers.{index}." for index in range(shape.layers)):
        values = weights[layer + "attend.weight"].chunk(3)[2]
        strengths = _strengths(values, weights[layer + "mix.weight"])
        kept = columns[strengths[columns].sum(1).topk(heads).indices].flatten()
        thirds = torch.cat([kept + third * shape.attention_width for third in range(3)])
        strengths = _strengths(weights[layer + "widen.weight"], weights[layer + "narrow.weight"])
        wide = strengths.topk(units).indices
        for into, rows, out, inputs in (
            ("attend", thirds, "mix", kept),
            ("widen", wide, "narrow", wide),
        ):
            for kind in ("weight", "bias"):
                weights[f"{layer}{into}.{kind}"] = weights[f"{layer}{into}.{kind}"][rows]
            weights[f"{layer}{out}.weight"] = weights[f"{layer}{out}.weight"][:, inputs]
    smaller = replace(
        shape, attention_heads=heads, inner=units, attention_width=heads * columns.shape[1]
    )
    return replace(whole, shape=smaller, weights=weights)


def _strengths(into: Tensor, out: Tensor) -> Tensor:
    return (into.square().sum(1) * out.square().sum(0)).sqrt()
