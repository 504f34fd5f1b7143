"""Swaps first names, genders and occupations."""

import random
from dataclasses import replace

from ..corpus import Document

_PAIRS = (
    "he:she him:her himself:herself man:woman men:women boy:girl boys:girls father:mother "
    "son:daughter sons:daughters brother:sister brothers:sisters husband:wife uncle:aunt "
    "nephew:niece king:queen prince:princess gentleman:lady gentlemen:ladies mr:mrs mr.:mrs. "
    "sir:madam papa:mamma dad:mom grandfather:grandmother boyfriend:girlfriend master:mistress "
    "actor:actress duke:duchess lad:lass widower:widow"
)
_TO_FEMALE = {pair.split(":")[0]: pair.split(":")[1] for pair in _PAIRS.split()} | {"lord": "lady"}
_TO_MALE = {female: male for male, female in reversed(_TO_FEMALE.items())} | {
    "miss": "mr.",
    "ms.": "mr.",
    "hers": "his",
}
_OTHER_GENDER = _TO_FEMALE | _TO_MALE
_OTHER_CLUE = {"name=MALE": "name=FEMALE", "name=FEMALE": "name=MALE"}
_NAME_CLUE = 4
# Each starts with a consonant, so that "a" before it stays right.
_OCCUPATIONS = (
    "baker banker barber bartender beautician bookkeeper builder butcher captain caregiver "
    "carpenter cashier chef chemist chief cleaner clerk coach consultant cook counselor dancer "
    "decorator dentist designer detective developer dietitian director doctor driver farmer "
    "firefighter florist gardener guard hairdresser historian housekeeper hygienist janitor "
    "journalist judge laborer lawyer librarian machinist manager mathematician mechanic midwife "
    "miner model musician nanny nurse painter paralegal pharmacist physician physicist pilot "
    "plumber politician president professor programmer psychologist publicist receptionist "
    "reporter sailor scientist secretary senator singer soldier stylist supervisor surgeon tailor "
    "teacher technician teller therapist trucker tutor typist veterinarian volunteer welder "
    "writer"
)
OCCUPATIONS = _OCCUPATIONS.split()


def is_first_name(word: str, clues: list[str]) -> bool:
    return (
        clues[_NAME_CLUE] in _OTHER_CLUE
        and "tag=NNP" in clues
        and "class=person" in clues
        and word.lower() not in _OTHER_GENDER
    )


def _other_gender(word: str, clues: list[str]) -> str:
    lower = word.lower()
    possessive = "tag=PRP$" in clues
    if lower == "his":
        swapped = "her" if "relation=nmod:poss" in clues else "hers"
    else:
        swapped = "his" if lower == "her" and possessive else _OTHER_GENDER.get(lower, lower)
    if swapped == lower:
        return word
    return swapped.capitalize() if word[0].isupper() else swapped


class People:
    """Draws its first names from the training documents themselves."""

    def __init__(self, documents: list[Document]) -> None:
        names: dict[str, set[str]] = {clue: set() for clue in _OTHER_CLUE}
        for document in documents:
            for word, clues in zip(document.words, document.clues, strict=True):
                if is_first_name(word, clues):
                    names[clues[_NAME_CLUE]].add(word)
        self._names = {clue: sorted(found) for clue, found in names.items()}

    def renamed(self, document: Document, rng: random.Random, *, swap: bool) -> Document:
        if not all(self._names.values()):
            return document
        new_names: dict[str, str] = {}
        for word, clues in zip(document.words, document.clues, strict=True):
            if is_first_name(word, clues) and word not in new_names:
                gender = clues[_NAME_CLUE]
                new_names[word] = rng.choice(self._names[_OTHER_CLUE[gender] if swap else gender])
        words = [
            new_names.get(word) or (_other_gender(word, clues) if swap else word)
            for word, clues in zip(document.words, document.clues, strict=True)
        ]
        all_clues = [
            [_OTHER_CLUE.get(clue, clue) if swap else clue for clue in clues]
            for clues in document.clues
        ]
        return replace(document, words=words, clues=all_clues)

    @staticmethod
    def with_other_occupations(document: Document, rng: random.Random) -> Document:
        other = dict(zip(OCCUPATIONS, rng.sample(OCCUPATIONS, len(OCCUPATIONS)), strict=True))
        other |= {f"{word}s": f"{swapped}s" for word, swapped in other.items()}
        words = [
            other.get(word, word) if "class=person" in clues else word
            for word, clues in zip(document.words, document.clues, strict=True)
        ]
        return replace(document, words=words)
