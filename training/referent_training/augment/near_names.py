"""Gives two different things names that differ by only a word, a letter or a number."""

import random
from collections import Counter
from dataclasses import replace

from ..corpus import Document, Labels, Range
from .clues import changed
from .people import is_first_name
from .splicing import spliced

Name = tuple[str, ...]
_RENAMED_TYPES = {"organization", "object", "place", "event"}


def with_near_names(document: Document, rng: random.Random) -> Document:
    """The document is unchanged if it has no two names that can safely be replaced."""
    labels = next(iter(document.labels.values()))
    runs = _runs(document)
    names = _sole_names(document, labels, runs)
    things = [name for name, kind in names.items() if kind in _RENAMED_TYPES]
    people: list[Name] = [
        name
        for name, kind in names.items()
        if kind == "person"
        and len(name) == 2
        and is_first_name(name[0], document.clues[runs[name][0][0]])
    ]
    changes: dict[Name, Name]
    if len(people) > 1 and (len(things) < 2 or rng.random() < 0.4):
        first, second = rng.sample(people, 2)
        if first[0] == second[0]:
            return document
        changes = {second: (second[0], first[1])}
    elif len(things) > 1:
        first, second = rng.sample(things, 2)
        changes = _near(first, second, rng, alike=names[first] == names[second])
    else:
        return document
    return _replaced(document, {run: new for name, new in changes.items() for run in runs[name]})


def _near(first: Name, second: Name, rng: random.Random, *, alike: bool) -> dict[Name, Name]:
    if not alike or rng.random() < 0.3:
        return {second: (*first, second[0])}
    numbers = [str(n * scale) for scale in [rng.choice((1, 1, 10, 100))] for n in range(2, 10)]
    ours, theirs = rng.sample(rng.choice((numbers, numbers, list("BCDEKMSXZ"))), 2)
    return {first: (*first, ours), second: (*first, theirs)}


def _runs(document: Document) -> dict[Name, list[Range]]:
    """Each longest run of capitalised proper nouns, and where it stands."""
    runs: dict[Name, list[Range]] = {}
    start = 0
    for index, word in enumerate([*document.words, ""]):
        if not (word[:1].isupper() and "tag=NNP" in document.clues[index]):
            if start < index:
                runs.setdefault(tuple(document.words[start:index]), []).append((start, index - 1))
            start = index + 1
    return runs


def _sole_names(
    document: Document, labels: Labels, runs: dict[Name, list[Range]]
) -> dict[Name, str | None]:
    """The type of each name that is its entity's only one, and whose words stand nowhere else."""
    counts = Counter(document.words)
    owners: dict[Name, int] = {}
    named: Counter[int] = Counter()
    edges = [mention for each in document.labels.values() for mention in each.entity_of]
    firsts, lasts = {first for first, _ in edges}, {last for _, last in edges}
    for name, places in runs.items():
        entities = {_entity_named(labels, place) for place in places}
        named.update(entity for entity in entities if entity is not None)
        whole = not any(
            i + 1 in firsts or i in lasts for first, last in places for i in range(first, last)
        )
        alone = all(counts[word] == len(places) for word in name)
        if whole and alone and len(entities) == 1 and (entity := entities.pop()) is not None:
            owners[name] = entity
    return {name: labels.types[entity] for name, entity in owners.items() if named[entity] == 1}


def _entity_named(labels: Labels, place: Range) -> int | None:
    """The name may follow an article, and may have a possessive's ending."""
    first, last = place
    extents = [(first, last), (first - 1, last), (first, last + 1), (first - 1, last + 1)]
    return next((labels.entity_of[each] for each in extents if each in labels.entity_of), None)


def _replaced(document: Document, changes: dict[Range, Name]) -> Document:
    """No mention starts or ends inside a changed range."""
    starts = {first: (last, name) for (first, last), name in changes.items()}
    words: list[str] = []
    origins: list[int] = []
    new_first, new_last = {}, {}
    index = 0
    while index < len(document.words):
        last, name = starts.get(index, (index, (document.words[index],)))
        for inside in range(index, last + 1):
            new_first[inside], new_last[inside] = len(words), len(words) + len(name) - 1
        words += name
        origins += [index] * (len(name) > 1) + [last] * max(1, len(name) - 1)
        index = last + 1
    continued = set(range(len(words))) - set(new_first.values())
    return replace(
        spliced(document, origins, new_first, new_last),
        words=words,
        spaced=[document.spaced[origin] or i in continued for i, origin in enumerate(origins)],
        clues=[_clues_of(word, document, at) for word, at in zip(words, origins, strict=True)],
    )


def _clues_of(word: str, document: Document, origin: int) -> list[str]:
    changes = {}
    if word != document.words[origin] and word.isdigit():
        changes = {"shape": "shape=0", "tag": "tag=CD", "relation": "", "name": "name=UNKNOWN"}
    elif word != document.words[origin] and len(word) == 1:
        changes = {"shape": "shape=X", "name": "name=UNKNOWN"}
    return changed(document.clues[origin], changes)
