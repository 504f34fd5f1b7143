"""The runs of `referent` that the papers' tables are made from."""

import json
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pieces import Document, cut, read_gum

Report = dict[str, Any]

FOLDS = {"gum": 4, "litbank": 5}
LICENCES = {"gum": "labels CC BY 4.0; texts CC BY and CC BY-SA", "litbank": "CC BY 4.0"}

# Without these, Table 6 ends at the distances, and five rounds are enough.
AFTER_THE_DISTANCES = (
    "-anaphoricity,-modifier-names,-aligned-modifiers,-last-words,"
    "-entity-type-match,-entity-type-pair,-mention-type-words"
)
GUM_TYPES_IN_ACE = ("person", "place", "organization")


@dataclass
class Experiments:
    referent: Path
    corpora: Path
    results: Path

    def training(self, corpus: str) -> dict[str, str]:
        """What `train` prints of the model."""
        model = ["--recipe", "paper", "--scheme", corpus, "--licence", LICENCES[corpus]]
        printed = self._run(
            f"{corpus}-training.txt",
            "train",
            *self._data(corpus),
            *model,
            "-o",
            self._model(corpus),
        )
        return dict(line.strip().split(": ", 1) for line in printed.splitlines() if ": " in line)

    def test_scores(self, corpus: str, flags: str) -> Report:
        self.training(corpus)
        return self._report(
            f"{corpus}-test{flags.replace(' ', '')}",
            *["evaluate", self.corpora / corpus / "test", "--model", self._model(corpus)],
            *["--ignore-speakers", *flags.split()],
        )

    def table_6(self, corpus: str) -> Report:
        return self._report(
            f"{corpus}-table-6", "ablate", *self._data(corpus), "--folds", FOLDS[corpus]
        )

    def table_6_on_pieces(self, corpus: str, ace_types: bool = False) -> Report:
        name = f"{corpus}-pieces" + ("-of-three-types" if ace_types else "")
        train, dev = (self.results / f"{name}-{split}.jsonl" for split in ("train", "dev"))
        for path, split in (train, "train"), (dev, "dev"):
            pieces = (p for whole in self._read(corpus, split, ace_types) for p in cut(whole))
            path.write_text("".join(json.dumps(asdict(piece)) + "\n" for piece in pieces), "utf-8")
        return self._report(
            name,
            *["ablate", train, "--dev", dev, "--folds", FOLDS[corpus]],
            *["--features", AFTER_THE_DISTANCES, "--rounds", 5],
        )

    def chinese(self, split: str) -> Report:
        corpus = self.corpora / "chinese" / f"{split}.jsonl"
        return self._report(f"chinese-{split}", "ablate", corpus, "--engine", "clustering")

    def _read(self, corpus: str, split: str, ace_types: bool) -> Iterable[Document]:
        folder = self.corpora / corpus / split
        if corpus == "gum":
            types = GUM_TYPES_IN_ACE if ace_types else None
            return (read_gum(path, types) for path in sorted(folder.glob("*.conllu")))
        converted = self._run(f"{corpus}-{split}.jsonl", "convert", folder, "--to", "jsonl")
        lines = map(json.loads, converted.rstrip("\n").split("\n"))
        return (Document(line["doc_key"], line["sentences"], line["clusters"]) for line in lines)

    def _data(self, corpus: str) -> list[object]:
        folder = self.corpora / corpus
        types = ["--types", folder / "types"] if corpus == "litbank" else []
        return [folder / "train", "--dev", folder / "dev", *types]

    def _model(self, corpus: str) -> Path:
        return self.results / f"{corpus}.model"

    def _report(self, name: str, *arguments: object) -> Report:
        return json.loads(self._run(f"{name}.json", *arguments, "--json"))

    def _run(self, name: str, *arguments: object) -> str:
        kept = self.results / name
        if not kept.exists():
            command = [str(word) for word in (self.referent, *arguments)]
            print(*command, file=sys.stderr, flush=True)
            kept.write_bytes(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        return kept.read_text("utf-8")
