"""Shows what rewriting does for a BM25 index. It needs bm25s and Referent's Python package.

    python search_chunks.py LABELLED.jsonl

Each document, with its `text` and `clusters`, is cut into chunks, and all chunks go into one index.
Each entity's name is then searched for, before and after rewriting. The labels give only the names
to search for and the chunks that should be found: Referent sees nothing but the text.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import bm25s

from referent import Resolver

CHUNK = re.compile(r"\S.{120,}?[.!?][\"”’)]*(?=\s)|\S.*", re.DOTALL)
NAME = re.compile(r"(?:[Tt]he )?([A-Z][\w.&-]+(?: (?:of )?[A-Z\d][\w.&-]*){0,4})(?:['’]s?)?")
NO_NAME = re.compile(
    r"(?i)he|him|his|she|her|it|its|they|them|their|we|us|our|you|your|me|my|this|that|these|there"
)


def rewritten(requests: list[dict[str, Any]]) -> list[str]:
    with Resolver() as resolver:
        return [chunk.text for each in resolver.rewrite_all(requests) for chunk in each.chunks]


def name_of(mentions: list[str]) -> str | None:
    """The longest run of capitalised words that is a whole mention."""
    names = (match[1] for each in mentions if (match := NAME.fullmatch(each)))
    return max((name for name in names if not NO_NAME.fullmatch(name)), key=len, default=None)


def search(chunks: list[str], wanted: dict[str, set[int]]) -> Counter[str]:
    """Takes as many hits for a name as there are chunks that speak of it."""
    index = bm25s.BM25()
    index.index(bm25s.tokenize(chunks, show_progress=False), show_progress=False)
    tally: Counter[str] = Counter()
    for name, right in wanted.items():
        query = bm25s.tokenize([name], show_progress=False)
        (hits,), (scores,) = index.retrieve(query, k=len(right), show_progress=False)
        found = {int(hit) for hit, score in zip(hits, scores, strict=True) if score > 0}
        tally.update(found=len(found & right), wrong=len(found - right))
    return tally


def main(corpus: str) -> None:
    requests, chunks = [], list[str]()
    wanted: dict[str, set[int]] = {}
    for line in filter(None, Path(corpus).read_text("utf-8").split("\n")):
        document = json.loads(line)
        text = document["text"]
        spans = [match.span() for match in CHUNK.finditer(text)]
        for cluster in document["clusters"]:
            if name := name_of([text[start:end] for start, end in cluster]):
                wanted.setdefault(name, set()).update(
                    len(chunks) + number
                    for number, (start, end) in enumerate(spans)
                    if any(start <= at < end for at, _ in cluster)
                )
        chunks += [text[start:end] for start, end in spans]
        requests.append({"text": text, "chunks": spans})
    total = sum(map(len, wanted.values()))
    print(f"{len(wanted)} names, {len(chunks)} chunks, {total} to find")
    for label, texts in (("before", chunks), ("after", rewritten(requests))):
        tally = search(texts, wanted)
        share = tally["found"] / total
        print(f"{label}: {tally['found']} found ({share:.1%}), {tally['wrong']} wrong")


if __name__ == "__main__":
    main(*sys.argv[1:])
