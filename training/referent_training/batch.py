"""Windows as the encoder's tensors. They lie end to end, since one large product is the fastest."""

from dataclasses import dataclass
from itertools import accumulate

import numpy
import torch
from torch import Tensor

from .windows import Window


@dataclass
class Batch:
    """`slots` has each piece's place if every window were as long as the longest."""

    sizes: list[int]
    pieces: Tensor
    clues: Tensor
    slots: Tensor
    firsts: Tensor
    lasts: Tensor

    @staticmethod
    def of(windows: list[Window]) -> "Batch":
        sizes = [len(window.pieces) for window in windows]
        placed = list(zip(windows, accumulate(sizes, initial=0), strict=False))
        return Batch(
            sizes,
            torch.tensor(numpy.concatenate([window.pieces for window in windows])),
            torch.tensor(numpy.concatenate([window.clues for window in windows])),
            torch.cat([torch.arange(size) + row * max(sizes) for row, size in enumerate(sizes)]),
            torch.tensor(numpy.concatenate([numpy.add(w.firsts, start) for w, start in placed])),
            torch.tensor(numpy.concatenate([numpy.add(w.lasts, start) for w, start in placed])),
        )

    def to(self, device: torch.device) -> "Batch":
        tensors = (self.pieces, self.clues, self.slots, self.firsts, self.lasts)
        return Batch(self.sizes, *(each.to(device, non_blocking=True) for each in tensors))


def padded(rows: Tensor, slots: Tensor, groups: int, size: int) -> Tensor:
    """The rows in these slots of equal groups, with zeros in all the others."""
    blank = rows.new_zeros(groups * size, *rows.shape[1:])
    return blank.index_copy_(0, slots, rows).view(groups, size, *rows.shape[1:])
