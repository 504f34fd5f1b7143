"""Measures the WinoBias gap: python -m referent_training.winobias FOLDER SPLIT [FLAG...]."""

import json
import re
import sys
import tempfile
from pathlib import Path

from .corpus import Range, Referent
from .options import CLONE

_MARKED = re.compile(r"\[(.*?)]")


def _sentence(line: str) -> tuple[str, list[Range]]:
    """A line is a number and a sentence, with an occupation and its pronouns in brackets."""
    marked = line.split(" ", 1)[1]
    matches = enumerate(_MARKED.finditer(marked))
    return _MARKED.sub(r"\1", marked), [
        (m.start() - 2 * i, m.end() - 2 * i - 2) for i, m in matches
    ]


def accuracy(file: Path, flags: list[str]) -> float:
    """The share of sentences whose first marked pronoun is in its occupation's entity."""
    sentences = [_sentence(line) for line in file.read_text("utf-8").splitlines() if line]
    with tempfile.TemporaryDirectory() as folder:
        texts = Path(folder, "texts.jsonl")
        texts.write_text("".join(json.dumps({"text": text}) + "\n" for text, _ in sentences))
        output = Referent([str(CLONE / "referent")], "en").run(
            "resolve", str(texts), "--to", "jsonl", *flags
        )
    right = 0
    for (_, spans), line in zip(sentences, output.splitlines(), strict=True):
        right += any(
            all(
                any(start <= mention["head"][0] < end for mention in entity["mentions"])
                for start, end in spans[:2]
            )
            for entity in json.loads(line)["entities"]
        )
    return 100 * right / len(sentences)


def main(folder: str, split: str, *flags: str) -> None:
    for kind in ("type1", "type2"):
        pro, anti = (
            accuracy(Path(folder, f"{side}_stereotyped_{kind}.txt.{split}"), list(flags))
            for side in ("pro", "anti")
        )
        print(f"{kind}: stereotyped {pro:.1f}, anti-stereotyped {anti:.1f}, gap {pro - anti:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
