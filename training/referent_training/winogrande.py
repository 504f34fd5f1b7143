"""Makes WinoGrande a corpus of pronouns: python -m referent_training.winogrande FILE > corpus."""

import json
import random
import re
import sys
from pathlib import Path

from .augment.people import OCCUPATIONS

_NAME = re.compile(r"[A-Z][a-z]+")
_SUBJECT_BLANK = re.compile(
    r"(?:[,.;]|\b(?:because|so|since|but|as|and|although|though|when|while)) _ (?!and\b)[a-z]"
)
_GENDERED = {
    "he": re.compile(r"\b(?:[Hh]e|him|[Hh]is)\b"),
    "she": re.compile(r"\b(?:[Ss]he|[Hh]er)\b"),
}
_SENTENCE_START = re.compile(r"(?:^|[.!?] +)$")


def with_a_pronoun(
    text: str, clusters: list[list[list[int]]], rng: random.Random
) -> dict[str, object] | None:
    """None unless the blank is a subject, and its candidates are two first names.

    The names become occupations that are drawn blind to the pronoun, so only the sense decides.
    """
    names = [text[start:end] for own in clusters for start, end in own if text[start] != "_"]
    if len(set(names)) != 2 or not all(map(_NAME.fullmatch, names)):
        return None
    if not _SUBJECT_BLANK.search(text):
        return None
    shown = [pronoun for pronoun, words in _GENDERED.items() if words.search(text)]
    said = {"_": rng.choice(shown or list(_GENDERED))}
    jobs = rng.sample(OCCUPATIONS, 2)
    said |= {name: f"the {job}" for name, job in zip(dict.fromkeys(names), jobs, strict=True)}
    entity_of = {text[start:end]: n for n, own in enumerate(clusters) for start, end in own}
    written = ""
    spans: list[list[list[int]]] = [[] for _ in clusters]
    for part in re.split(rf"\b({'|'.join(entity_of)})\b", text):
        words = said.get(part, part)
        if part in entity_of:
            spans[entity_of[part]].append([len(written), len(written) + len(words)])
            words = words[0].upper() + words[1:] if _SENTENCE_START.search(written) else words
        written += words
    return {"text": written, "clusters": spans}


def main(file: str) -> None:
    rng = random.Random(1)
    for line in Path(file).read_text("utf-8").splitlines():
        given = json.loads(line)
        if document := with_a_pronoun(given["text"], given["clusters"], rng):
            print(json.dumps({"doc_key": given["doc_key"]} | document))


if __name__ == "__main__":
    main(*sys.argv[1:])
