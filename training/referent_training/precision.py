"""Runs the encoder's layers in bfloat16, while the optimizer works on exact copies of them."""

import torch
from torch import Tensor, nn


class MasterWeights:
    """Casts once a step. Autocast would cast every weight and gradient again for each window."""

    def __init__(self, layers: nn.Module, *, bfloat16: bool) -> None:
        self.exact: list[Tensor] = [
            p.detach().clone() for p in layers.parameters() if p.requires_grad
        ]
        self._layers = layers.to(torch.bfloat16 if bfloat16 else torch.float32)
        self._working = [p for p in layers.parameters() if p.requires_grad]

    def take_gradients(self) -> None:
        for exact, working in zip(self.exact, self._working, strict=True):
            if working.grad is not None:
                if exact.grad is None:
                    exact.grad = torch.empty_like(exact)
                exact.grad.copy_(working.grad)
            working.grad = None

    @torch.no_grad()
    def give_weights(self) -> None:
        for exact, working in zip(self.exact, self._working, strict=True):
            working.copy_(exact)

    def finish(self) -> None:
        self._layers.float()
        self.give_weights()
