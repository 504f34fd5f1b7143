"""Leaves out what repeats held-out text: python -m referent_training.unseen FILE... <raw >rest."""

import json
import re
import sys
from pathlib import Path

_RUN_OF_WORDS = 12
_MOST_SHARED_RUNS = 10


def runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[a-z]+", text.lower())
    return set(zip(*(words[start:] for start in range(_RUN_OF_WORDS)), strict=False))


def main(*files: str) -> None:
    held_out = runs(" ".join(Path(file).read_text("utf-8") for file in files))
    for line in sys.stdin:
        if len(runs(json.loads(line)["text"]) & held_out) <= _MOST_SHARED_RUNS:
            sys.stdout.write(line)


if __name__ == "__main__":
    main(*sys.argv[1:])
