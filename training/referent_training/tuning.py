"""Chooses thresholds and calibrates on dev, by running the exported model as users will."""

import json
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from torch.nn import functional

from .corpus import Referent
from .stored import Decision

# The likeliest comes first, so that it wins a tie on a small dev set.
THRESHOLDS = (0.4, 0.3, 0.5)
_PULL_TO_THE_IDENTITY = 0.5


@dataclass(frozen=True)
class Tuned:
    decision: Decision
    conll: float


def tune(referent: Referent, model: Path, scheme: str, devs: list[Path], *, given: bool) -> Tuned:
    """The model's own curve must still be the identity. Each dev corpus counts as much."""
    flags = ["--model", str(model), "--scheme", scheme, "--ignore-speakers", "--calibration"]
    flags += ["--json", "--given-mentions"] if given else ["--json"]
    reports = {
        each: [
            json.loads(referent.run("evaluate", str(dev), *flags, f"--threshold={each}"))
            for dev in devs
        ]
        for each in THRESHOLDS
    }
    scores = {each: fmean(report["conll"]["f1"] for report in reports[each]) for each in THRESHOLDS}
    best = max(THRESHOLDS, key=scores.__getitem__)
    slope, intercept = _fit([b for report in reports[best] for b in report["calibration"]["bins"]])
    threshold = torch.sigmoid(slope * torch.logit(torch.tensor(best)) + intercept).item()
    return Tuned(Decision(slope, intercept, threshold), scores[best])


def _fit(bins: list[dict[str, Any]]) -> tuple[float, float]:
    """Platt scaling, on the report's bins."""
    used = [each for each in bins if each["links"]]
    links = torch.tensor([float(each["links"]) for each in used])
    odds = torch.logit(torch.tensor([each["mean_probability"] for each in used]), eps=1e-6)
    right = torch.tensor([each["right"] for each in used])
    identity = torch.tensor([1.0, 0.0])
    curve = identity.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([curve], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> float:
        optimizer.zero_grad()
        total = functional.binary_cross_entropy_with_logits(
            curve[0] * odds + curve[1], right, links, reduction="sum"
        )
        total = total + _PULL_TO_THE_IDENTITY * (curve - identity).square().sum()
        torch.autograd.backward(total)
        return total.item()

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    return max(curve[0].item(), 0.01), curve[1].item()
