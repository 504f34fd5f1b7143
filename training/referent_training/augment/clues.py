"""Keeps a word's clues in step with a change to the word."""


def changed(clues: list[str], changes: dict[str, str]) -> list[str]:
    """`changes` has each new clue under its kind, which is the part before the equals sign."""
    return [changes.get(clue.partition("=")[0], clue) for clue in clues]
