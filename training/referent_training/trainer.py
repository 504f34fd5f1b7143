"""The training loop, with its checkpoints."""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from .corpus import TrainingError
from .network import Network
from .precision import MasterWeights
from .sampler import Source

WARM_UP_SHARE = 0.04
STEADY_SHARE = 0.3
STEPS_PER_CHECKPOINT = 100
WORDS_PER_LOSS = 100


@dataclass(frozen=True)
class Settings:
    steps: int
    pieces_per_step: int
    encoder_rate: float
    head_rate: float
    seed: int
    bfloat16: bool

    def precision(self) -> torch.autocast:
        return torch.autocast("cpu", torch.bfloat16, self.bfloat16)


# From a seed to the loss of each step, and the words that it is the sum over.
Course = Callable[[Network, list[Source], Settings, int], Iterator[tuple[Tensor, int]]]


class Trainer:
    def __init__(self, network: Network, sources: list[Source], settings: Settings) -> None:
        self.network = network
        self.settings = settings
        self.step = 0
        self._sources = sources
        self._masters = MasterWeights(network.encoder.layers, bfloat16=settings.bfloat16)
        known = {id(p) for p in network.encoder.layers.parameters()}
        fresh = [p for p in network.parameters() if p.requires_grad and id(p) not in known]
        self._trained = [*self._masters.exact, *fresh]
        groups = [{"params": weights} for weights in (self._masters.exact, fresh)]
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    def resume(self, checkpoint: Path) -> None:
        saved = torch.load(checkpoint, weights_only=True)
        if saved["job"] != self._job():
            raise TrainingError(
                f"{checkpoint} is from other corpora or settings; delete it to start afresh"
            )
        self.network.load_state_dict(saved["network"])
        for exact, stored in zip(self._masters.exact, saved["exact"], strict=True):
            exact.copy_(stored)
        self._optimizer.load_state_dict(saved["optimizer"])
        self.step = saved["step"]
        print(f"going on from step {self.step} of {checkpoint}", file=sys.stderr)

    def train(self, course: Course, checkpoint: Path) -> None:
        self.network.train()
        steps = course(self.network, self._sources, self.settings, self.settings.seed + self.step)
        started, losses = time.monotonic(), []
        while self.step < self.settings.steps:
            losses.append(self._take_step(*next(steps)))
            if self.step % STEPS_PER_CHECKPOINT == 0 or self.step == self.settings.steps:
                self._save(checkpoint)
                print(
                    f"step {self.step} of {self.settings.steps}: "
                    f"loss {sum(losses) / len(losses):.2f}, {time.monotonic() - started:.0f} s",
                    file=sys.stderr,
                )
                losses.clear()
        self._masters.finish()

    def _take_step(self, loss: Tensor, words: int) -> float:
        settings = self.settings
        self.step += 1
        done = (self.step - 0.5) / settings.steps
        scale = min(done / WARM_UP_SHARE, 1, (1 - done) / (1 - STEADY_SHARE))
        rates = (settings.encoder_rate, settings.head_rate)
        for group, rate in zip(self._optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * scale
        if loss.requires_grad:
            torch.autograd.backward(loss / WORDS_PER_LOSS)
        self._masters.take_gradients()
        torch.nn.utils.clip_grad_norm_(self._trained, 1.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad(set_to_none=False)
        self._masters.give_weights()
        return WORDS_PER_LOSS * loss.item() / words

    def _job(self) -> str:
        sizes = [(len(source.documents), source.share) for source in self._sources]
        return repr((self.settings, self.network.encoder.shape, self.network.schemes, sizes))

    def _save(self, checkpoint: Path) -> None:
        draft = checkpoint.with_name(checkpoint.name + ".part")
        state = {"network": self.network.state_dict(), "optimizer": self._optimizer.state_dict()}
        torch.save(
            {**state, "exact": self._masters.exact, "step": self.step, "job": self._job()}, draft
        )
        draft.replace(checkpoint)
