"""A transformer's first layers, which also take the clues of Referent's analysis."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import attention
from .batch import Batch
from .pieces import NO_CLUE
from .windows import CONTEXT_PIECES, CORE_PIECES

POSITIONS = CORE_PIECES + CONTEXT_PIECES + 2
DROPOUT = 0.1
CLUE_DROPOUT = 0.15


@dataclass(frozen=True)
class Shape:
    """`frozen` layers are not trained, and the clues enter after them."""

    layers: int
    frozen: int
    width: int
    inner: int
    attention_heads: int
    norm_epsilon: float
    attention_width: int


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.attention_heads = shape.attention_heads
        self.attend = nn.Linear(shape.width, 3 * shape.attention_width)
        self.mix = nn.Linear(shape.attention_width, shape.width)
        self.mixed_norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)
        self.widen = nn.Linear(shape.width, shape.inner)
        self.narrow = nn.Linear(shape.inner, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)

    def forward(self, states: Tensor, batch: Batch, dropout: float) -> Tensor:
        attend = attention.window_by_window if states.is_cpu else attention.all_at_once
        context = attend(self.attend(states).view(len(states), 3, self.attention_heads, -1), batch)
        states = self.mixed_norm(states + drop(self.mix(context), dropout))
        update = self.narrow(functional.gelu(self.widen(states)))
        output: Tensor = self.norm(states + drop(update, dropout))
        return output


def drop(values: Tensor, rate: float) -> Tensor:
    """Dropout by uniform noise, which a CPU draws several times faster than Bernoulli's."""
    if rate == 0:
        return values
    if not values.is_cpu:
        return functional.dropout(values, rate)
    return values * (torch.rand_like(values) >= rate).to(values.dtype).div_(1 - rate)


class Encoder(nn.Module):
    def __init__(self, shape: Shape, pieces: int, clues: int) -> None:
        super().__init__()
        self.shape = shape
        self.pieces = nn.Embedding(pieces, shape.width)
        self.positions = nn.Embedding(POSITIONS, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.requires_grad_(False)
        self.layers[shape.frozen :].requires_grad_(True)
        self.clues = nn.Embedding(clues + 1, shape.width, padding_idx=NO_CLUE)
        nn.init.zeros_(self.clues.weight)

    def forward(self, batch: Batch) -> Tensor:
        """A row for each piece of each window in turn."""
        positions = self.positions(batch.slots % max(batch.sizes))
        states: Tensor = self.norm(self.pieces(batch.pieces) + positions)
        clues = batch.clues
        if self.training:
            clues = clues * (torch.rand(clues.shape, device=clues.device) >= CLUE_DROPOUT)
        states = states.to(next(self.layers.parameters()).dtype)
        for index, layer in enumerate(self.layers):
            if index == self.shape.frozen:
                states = states + self._sum_of(clues).to(states.dtype)
            trained = self.training and index >= self.shape.frozen
            states = layer(states, batch, DROPOUT if trained else 0)
        return states.float()

    def _sum_of(self, clues: Tensor) -> Tensor:
        """As a product, since a GPU is slow to add many gradients to few rows."""
        table = self.clues.weight
        present = table.new_zeros(len(clues), len(table)).scatter_(1, clues, 1.0)
        present[:, NO_CLUE] = 0
        return present @ table
