"""Corpora as the `referent` command reads and analyses them, so that both sides see the same."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

Range = tuple[int, int]


class TrainingError(Exception):
    """A fault in what the user gave, with a message of one line."""


@dataclass
class Labels:
    """One scheme's mentions, each by its first and last word.

    Without `every_mention`, an unmarked span is linked to nothing but may still be a mention.
    `members` has the entities of each group, and is None where the corpus marks no groups.
    `dropped` has the entity of each subject that was left out before a word, and is None likewise.
    """

    entity_of: dict[Range, int]
    types: list[str | None]
    every_mention: bool = True
    members: dict[int, set[int]] | None = None
    dropped: dict[int, int] | None = None


@dataclass
class Document:
    """The fields of Java's `Reading`, and labels under the name of each scheme that marks it."""

    key: str
    words: list[str]
    spaced: list[bool]
    clues: list[list[str]]
    sentences: list[int]
    speakers: list[int]
    utterances: list[int]
    quoted_by: list[int]
    labels: dict[str, Labels] = field(default_factory=dict)


@dataclass(frozen=True)
class Referent:
    """The command, which owns every file format, the analysis and the metrics."""

    command: list[str]
    language: str
    types: Path | None = None

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [*self.command, *arguments], capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode != 0:
            raise TrainingError(done.stderr.strip())
        return done.stdout

    def read(
        self, corpus: Path, scheme: str, *, noisy: bool = False, unlabelled: bool = False
    ) -> list[Document]:
        flags = ["--noisy"] * noisy + ["--unlabelled"] * unlabelled
        flags += ["--types", str(self.types)] if self.types else []
        output = self.run("prepare", str(corpus), "--lang", self.language, *flags)
        documents = [_document(line, scheme) for line in output.split("\n") if line]
        every = [document.labels[scheme] for document in documents]
        for kind in ("members", "dropped"):
            if not any(getattr(labels, kind) for labels in every):
                for labels in every:
                    setattr(labels, kind, None)
        return documents


def _document(line: str, scheme: str) -> Document:
    fields = json.loads(line)
    entity_of = {
        (first, last): entity
        for entity, cluster in enumerate(fields.pop("clusters"))
        for first, last in cluster
    }
    members = {
        group: {entity_of[first, last] for first, last in own if (first, last) in entity_of}
        for group, own in enumerate(fields.pop("members"))
        if own
    }
    dropped = {at: entity for entity, own in enumerate(fields.pop("dropped")) for at, _ in own}
    labels = Labels(entity_of, fields.pop("types"), True, _apart(members, entity_of), dropped)
    clues = [[sys.intern(clue) for clue in own] for own in fields.pop("clues")]
    return Document(**fields, clues=clues, labels={scheme: labels})


def _apart(members: dict[int, set[int]], entity_of: dict[Range, int]) -> dict[int, set[int]]:
    """Leaves out coordinations, which hold their members and which not all corpora mark."""

    def holds_two(group: int, first: int, last: int) -> bool:
        inside = {e for (start, end), e in entity_of.items() if first <= start and end <= last}
        return len(inside & members[group]) > 1

    listing = {e for span, e in entity_of.items() if e in members and holds_two(e, *span)}
    return {group: own for group, own in members.items() if group not in listing}


def marks_singletons(documents: list[Document], scheme: str) -> bool:
    """A few entities of one mention, such as the members of a group, do not count."""
    counts = (Counter(document.labels[scheme].entity_of.values()) for document in documents)
    sizes = [size for each in counts for size in each.values()]
    return sizes.count(1) > len(sizes) / 5


def merge_same_texts(corpora: list[list[Document]]) -> list[list[Document]]:
    """Gives a text that several schemes mark to its first corpus, so that one pass serves all."""
    seen: dict[tuple[str, ...], Document] = {}
    merged = []
    for corpus in corpora:
        own = []
        for document in corpus:
            known = seen.setdefault(tuple(document.words), document)
            if known is document or document.labels.keys() & known.labels.keys():
                own.append(document)
            else:
                known.labels.update(document.labels)
        merged.append([document for document in own if document.words])
    return merged
