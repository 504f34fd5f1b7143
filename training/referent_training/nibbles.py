"""Stores a table in four bits a value."""

import torch
from torch import Tensor

BLOCK = 32
_ZERO = 8


def pack(table: Tensor) -> tuple[Tensor, Tensor]:
    """Two levels a byte, and a scale for each block, whose extreme value gets the lowest level."""
    blocks = table.view(len(table), -1, BLOCK)
    extremes = blocks.gather(2, blocks.abs().argmax(2, keepdim=True))
    scales = (extremes / -_ZERO).half()
    levels = (blocks / scales).nan_to_num().round().add(_ZERO).clamp(0, 2 * _ZERO - 1)
    pairs = levels.to(torch.uint8).view(len(table), -1, 2)
    return pairs[..., 0] | pairs[..., 1] << 4, scales.squeeze(2)


def levels(packed: Tensor) -> Tensor:
    """The two of each byte, along a new last axis."""
    return torch.stack([packed & 15, packed >> 4], dim=-1).float() - _ZERO


def unpack(packed: Tensor, scales: Tensor) -> Tensor:
    return (levels(packed).view(len(packed), -1, BLOCK) * scales.unsqueeze(2)).flatten(1)
