"""Cuts a corpus's documents into short ones, to tell what their length does to a result."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

WORDS_IN_A_PIECE = 300

# One bracket of GUM's Entity attribute: "(7-person-...", with or without its ")", or "7)".
BRACKET = re.compile(r"\((?P<opens>\d+)-(?P<type>\w+)[^()]*(?P<shut>\))?|(?P<closes>\d+)\)")


@dataclass
class Document:
    """The fields of a line of JSON Lines. Spans are token numbers, end included."""

    doc_key: str
    sentences: list[list[str]]
    clusters: list[list[list[int]]]


def read_gum(path: Path, types: Collection[str] | None) -> Document:
    """Keeps the entities of these types, or all. `referent convert` would lose the types."""
    sentences = []
    clusters = defaultdict(list)
    starts = defaultdict(list)
    type_of = {}
    position = 0
    for block in path.read_text("utf-8").strip().split("\n\n"):
        words = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
        sentences.append([word[1] for word in words])
        for word in words:
            for bracket in BRACKET.finditer(word[9].partition("Entity=")[2].partition("|")[0]):
                entity = bracket["opens"] or bracket["closes"]
                if bracket["opens"]:
                    type_of.setdefault(entity, bracket["type"])
                    starts[entity].append(position)
                if bracket["shut"] or bracket["closes"]:
                    clusters[entity].append([starts[entity].pop(), position])
            position += 1
    kept = [spans for key, spans in clusters.items() if types is None or type_of[key] in types]
    return Document(path.stem, sentences, kept)


def cut(document: Document) -> Iterator[Document]:
    """Each piece ends with the sentence that fills it, and its entities end with it."""
    start = end = 0
    sentences = []
    for number, sentence in enumerate(document.sentences, 1):
        sentences.append(sentence)
        end += len(sentence)
        if end - start >= WORDS_IN_A_PIECE or number == len(document.sentences):
            clusters = (
                [[a - start, b - start] for a, b in cluster if start <= a and b < end]
                for cluster in document.clusters
            )
            yield Document(f"{document.doc_key}/{start}", sentences, list(filter(None, clusters)))
            start, sentences = end, []
