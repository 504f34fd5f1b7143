"""A transformer's first layers, which also take the clues of Referent's analysis."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .pieces import NO_CLUE
from .windows import CONTEXT_PIECES, CORE_PIECES, Window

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


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.attention_heads = shape.attention_heads
        self.attend = nn.Linear(shape.width, 3 * shape.width)
        self.mix = nn.Linear(shape.width, shape.width)
        self.mixed_norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)
        self.widen = nn.Linear(shape.width, shape.inner)
        self.narrow = nn.Linear(shape.inner, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)

    def forward(self, states: Tensor, sizes: list[int], dropout: float) -> Tensor:
        """Windows of these `sizes` lie end to end, since one large product is the fastest."""
        contexts = [self._context(window) for window in self.attend(states).split(sizes)]
        states = self.mixed_norm(states + drop(self.mix(torch.cat(contexts)), dropout))
        update = self.narrow(functional.gelu(self.widen(states)))
        output: Tensor = self.norm(states + drop(update, dropout))
        return output

    def _context(self, packed: Tensor) -> Tensor:
        parts = packed.view(len(packed), 3, self.attention_heads, -1).permute(1, 2, 0, 3)
        query, key, value = parts.contiguous()
        # On a CPU in bfloat16, this is faster than the fused scaled_dot_product_attention.
        attention = torch.bmm(query * query.shape[2] ** -0.5, key.transpose(1, 2)).softmax(2)
        return torch.bmm(attention, value).transpose(0, 1).reshape(len(packed), -1)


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
        self.norm = nn.LayerNorm(shape.width, eps=shape.norm_epsilon)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.requires_grad_(False)
        self.layers[shape.frozen :].requires_grad_(True)
        self.clues = nn.Embedding(clues + 1, shape.width, padding_idx=NO_CLUE)
        nn.init.zeros_(self.clues.weight)

    def forward(self, windows: list[Window]) -> Tensor:
        """A row for each piece of each window in turn."""
        sizes = [len(window.pieces) for window in windows]
        pieces = torch.tensor([piece for window in windows for piece in window.pieces])
        clues = torch.tensor([own for window in windows for own in window.clues])
        positions = torch.cat([self.positions.weight[:size] for size in sizes])
        states: Tensor = self.norm(self.pieces(pieces) + positions)
        if self.training:
            clues = clues * (torch.rand(clues.shape, device=clues.device) >= CLUE_DROPOUT)
        states = states.to(next(self.layers.parameters()).dtype)
        for index, layer in enumerate(self.layers):
            if index == self.shape.frozen:
                states = states + self.clues(clues).sum(1).to(states.dtype)
            trained = self.training and index >= self.shape.frozen
            states = layer(states, sizes, DROPOUT if trained else 0)
        return states.float()
