"""The training loop, with its checkpoints."""

import random
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import torch

from .augment import Augmenter
from .corpus import Document, TrainingError
from .loss import window_loss
from .network import Network
from .passage import Passage
from .precision import MasterWeights
from .windows import CORE_PIECES, Window

OPEN_DOCUMENTS = 8
SHARE_WITH_GIVEN_MENTIONS = 0.1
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


@dataclass
class Source:
    """A corpus, and its share of the words that training reads."""

    documents: list[Document]
    share: float


class Trainer:
    def __init__(self, network: Network, sources: list[Source], settings: Settings) -> None:
        self.network = network
        self.settings = settings
        self.step = 0
        self._sources = sources
        self._words_read = [0] * len(sources)
        self._unread: list[list[Document]] = [[] for _ in sources]
        self._open: list[Passage] = []
        self._rng = random.Random(settings.seed)
        self._augmenter = Augmenter([each for source in sources for each in source.documents])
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
        self._rng.seed(self.settings.seed + self.step)
        print(f"going on from step {self.step} of {checkpoint}", file=sys.stderr)

    def train(self, checkpoint: Path) -> None:
        self.network.train()
        started, losses = time.monotonic(), []
        while self.step < self.settings.steps:
            losses.append(self._take_step())
            if self.step % STEPS_PER_CHECKPOINT == 0 or self.step == self.settings.steps:
                self._save(checkpoint)
                print(
                    f"step {self.step} of {self.settings.steps}: "
                    f"loss {sum(losses) / len(losses):.2f}, {time.monotonic() - started:.0f} s",
                    file=sys.stderr,
                )
                losses.clear()
        self._masters.finish()

    def _take_step(self) -> float:
        settings = self.settings
        self.step += 1
        done = (self.step - 0.5) / settings.steps
        scale = min(done / WARM_UP_SHARE, 1, (1 - done) / (1 - STEADY_SHARE))
        rates = (settings.encoder_rate, settings.head_rate)
        for group, rate in zip(self._optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * scale
        batch = self._batch()
        with torch.autocast("cpu", torch.bfloat16, enabled=settings.bfloat16):
            read = self.network.read([window for _, window in batch])
        loss = torch.zeros(())
        for (passage, window), words in zip(batch, read, strict=True):
            for number, scheme in enumerate(self.network.schemes):
                if labels := passage.document.labels.get(scheme.name):
                    scored = passage.score(number, window, words, labels.entity_of)
                    loss = loss + window_loss(self.network, number, window, scored, labels)
        if loss.requires_grad:
            torch.autograd.backward(loss / WORDS_PER_LOSS)
        self._masters.take_gradients()
        torch.nn.utils.clip_grad_norm_(self._trained, 1.0, foreach=True)
        self._optimizer.step()
        self._optimizer.zero_grad(set_to_none=False)
        self._masters.give_weights()
        return WORDS_PER_LOSS * loss.item() / sum(len(window.firsts) for _, window in batch)

    def _batch(self) -> list[tuple[Passage, Window]]:
        batch: list[tuple[Passage, Window]] = []
        while sum(len(window.pieces) for _, window in batch) < self.settings.pieces_per_step:
            passage = self._any_passage()
            # A first window of any size moves all later ones, so each pass cuts elsewhere.
            first = passage.position == 0 and len(passage.document.words) > CORE_PIECES
            room = self._rng.randint(CORE_PIECES // 3, CORE_PIECES) if first else CORE_PIECES
            batch.append((passage, passage.advance(room)))
        return batch

    def _any_passage(self) -> Passage:
        """Several documents are open at once, so that successive steps are unlike each other."""
        self._open = [passage for passage in self._open if not passage.finished()]
        while len(self._open) < OPEN_DOCUMENTS:
            document = self._augmenter.vary(self._next_document(), self._rng)
            given = self._rng.random() < SHARE_WITH_GIVEN_MENTIONS
            self._open.append(Passage(self.network, document, given=given))
        return self._rng.choice(self._open)

    def _next_document(self) -> Document:
        behind = min(
            range(len(self._sources)), key=lambda i: self._words_read[i] / self._sources[i].share
        )
        if not self._unread[behind]:
            documents = self._sources[behind].documents
            self._unread[behind] = self._rng.sample(documents, len(documents))
        document = self._unread[behind].pop()
        self._words_read[behind] += len(document.words)
        return document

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
