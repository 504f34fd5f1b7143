"""Gives the people of a Chinese document other names, which may be nearly the same."""

import random
import re
from dataclasses import replace

from ..corpus import Document, Range

_FULL_NAME = re.compile("[^小老阿][^某姐哥叔总]{1,2}")
_LONGEST_ADDRESS = 5
_SHARE_NAMED_ALIKE = 0.3


class ChineseNames:
    """Draws its names from the training documents themselves."""

    def __init__(self, documents: list[Document]) -> None:
        self._names: dict[tuple[int, str], list[str]] = {}
        for document in documents:
            for name, gender in _full_names(document).items():
                self._names.setdefault((len(name), gender), []).append(name)

    def renamed(self, document: Document, rng: random.Random) -> Document:
        """Character by character, so that short forms and shared surnames follow."""
        names = _full_names(document)
        if not names:
            return document
        places = {index for first, last in _people(document) for index in range(first, last + 1)}
        written = "".join(document.words[index] for index in sorted(places))
        others: dict[str, str] = {}
        earlier = ""
        for name, gender in names.items():
            new = rng.choice(self._names.get((len(name), gender), [name]))
            only_in_full = written.count(name[0]) == written.count(name)
            if only_in_full and earlier and rng.random() < _SHARE_NAMED_ALIKE:
                shared = rng.randint(1, min(len(name), len(earlier)) - 1)
                new = earlier[:shared] + new[shared:]
            if new[-1] not in others.values():
                others = dict(zip(name, new, strict=True)) | others
                earlier = "".join(others[each] for each in name)
        words = [others.get(w, w) if i in places else w for i, w in enumerate(document.words)]
        return replace(document, words=words)


def _people(document: Document) -> dict[Range, int]:
    labels = next(iter(document.labels.values()))
    return {
        (first, last): entity
        for (first, last), entity in labels.entity_of.items()
        if last - first < _LONGEST_ADDRESS and labels.types[entity] in ("person", "PER")
    }


def _full_names(document: Document) -> dict[str, str]:
    """Each with the pronoun that its bearer is given, if any."""
    forms: dict[int, set[str]] = {}
    proper: dict[str, int] = {}
    for (first, last), entity in _people(document).items():
        form, clues = "".join(document.words[first : last + 1]), document.clues[first : last + 1]
        forms.setdefault(entity, set()).add(form)
        if all({"tag=NR", "class=PER"} <= set(own) for own in clues) and len(form) == len(clues):
            proper[form] = entity
    return {
        name: min(forms[entity] & {"他", "她"}, default="")
        for name, entity in proper.items()
        if _FULL_NAME.fullmatch(name) and not any(name != form and name in form for form in proper)
    }
