"""Compares the installed package's rate with its command's, each from its start to its exit."""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

TEXTS = 1000
SHORT_TEXT = re.compile(r"\S.{150,400}?[.!?](?=\s)", re.DOTALL)
PROGRAM = """
import json, sys
from referent import Resolver

with Resolver(engine=sys.argv[2]) as resolver, open(sys.argv[1], encoding="utf-8") as lines:
    for result in resolver.resolve_all(map(json.loads, lines), progress=False):
        pass
"""


def short_texts(corpus: Path) -> list[str]:
    with corpus.open(encoding="utf-8") as lines:
        found = (text for line in lines for text in SHORT_TEXT.findall(json.loads(line)["text"]))
        texts = list(islice(found, TEXTS))
    if len(texts) < TEXTS:
        sys.exit(f"{corpus} has only {len(texts)} of the {TEXTS} short texts that are needed")
    return texts


def seconds(command: list[str]) -> dict[str, float]:
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    spent = [now - then for now, then in zip(os.times(), before, strict=True)]
    return {"the clock": spent[-1], "processor time": sum(spent[:-1])}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="English JSON Lines, to cut the texts from")
    parser.add_argument("--engine", default="pairwise")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "texts.jsonl")
        lines = (json.dumps({"text": text}) + "\n" for text in short_texts(arguments.corpus))
        path.write_text("".join(lines), "ascii")
        flags = ["--to=jsonl", f"--engine={arguments.engine}"]
        command = [sys.executable, "-m", "referent", "resolve", str(path), *flags]
        program = [sys.executable, "-c", PROGRAM, str(path), arguments.engine]
        rounds = [(seconds(command), seconds(program)) for _ in range(arguments.rounds)]
    for measure in rounds[0][0]:
        theirs, ours = (
            TEXTS / statistics.median(run[measure] for run in runs)
            for runs in zip(*rounds, strict=True)
        )
        rates = f"command {theirs:.0f}, Python {ours:.0f} ({ours / theirs:.0%})"
        print(f"texts a second, by {measure}: {rates}")


if __name__ == "__main__":
    main()
