"""Reruns every experiment of docs/papers.md, and writes its tables."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from experiments import Experiments
from tables import Table, every_table

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/papers.md"


def with_table(page: str, table: Table) -> str:
    """Replaces the page's table that has the same first cell."""
    heading, *rows = ("|" + "".join(f" {c} |" if c else " |" for c in row) + "\n" for row in table)
    markdown = heading + "|---" * len(table[0]) + "|\n" + "".join(rows)
    pattern = rf"^\| {re.escape(table[0][0])} \|.*\n(?:\|.*\n)*"
    page, found = re.subn(pattern, lambda _: markdown, page, flags=re.MULTILINE)
    if found != 1:
        sys.exit(f"{PAGE}: expected one table headed '{table[0][0]}', and found {found}")
    return page


def main() -> None:
    parser = argparse.ArgumentParser("scripts/rerun-papers", description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that docs/models.md describes")
    parser.add_argument(
        "results", type=Path, nargs="?", help="keeps each run's output, and skips those it has"
    )
    parser.add_argument("--referent", type=Path, default=ROOT / "referent", help="the command")
    arguments = parser.parse_args()
    for corpus in "gum", "litbank", "chinese":
        if not (arguments.corpora / corpus).is_dir():
            parser.error(f"{arguments.corpora} has no folder {corpus}")
    with tempfile.TemporaryDirectory() as scratch:
        results = arguments.results or Path(scratch)
        results.mkdir(parents=True, exist_ok=True)
        try:
            tables = every_table(Experiments(arguments.referent, arguments.corpora, results))
        except subprocess.CalledProcessError as failure:
            sys.exit(failure.returncode)
    page = PAGE.read_text("utf-8")
    for table in tables:
        page = with_table(page, table)
    PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
