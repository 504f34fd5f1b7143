"""Sets a labelled corpus as HTML, subtitles or text from a PDF, and moves its spans to match.

python tools/wrappings/wrap.py html|subtitles|hyphenated < CORPUS.jsonl > WRAPPED.jsonl
"""

import html
import json
import re
import sys
from collections.abc import Callable
from itertools import accumulate

WIDTH = 60
_PARAGRAPH_END = re.compile(r"\n\s*\n")

# What stands before each character of the text, and then after the last.
Gaps = list[str]


def as_html(text: str, characters: list[str], gaps: Gaps) -> None:
    characters[:] = [html.escape(each, quote=False) for each in text]
    gaps[0], gaps[-1] = "<html><body><p>", "</p></body></html>"
    for end in re.finditer(r"\n\s*\n|\n(?=[^\n:]{1,30}:)", text):
        gaps[end.start()] += "</p><p>" if _PARAGRAPH_END.match(end[0]) else "<br>"
    for number, word in enumerate(re.finditer(r"\b[A-Za-z]+\b", text)):
        if number % 9 == 8:
            gaps[word.start()] += "<em>"
            gaps[word.end()] = "</em>" + gaps[word.end()]


def as_subtitles(text: str, characters: list[str], gaps: Gaps) -> None:
    cues, used = 0, 0
    for word in re.finditer(r"(\s*)(\S+)", text):
        used += len(word[0])
        if not cues or used > WIDTH or "\n" in word[1]:
            times = " --> ".join(f"00:{s // 60:02}:{s % 60:02},000" for s in (cues, cues + 1))
            characters[word.start() : word.start(2)] = [""] * len(word[1])
            gaps[word.start(2)] = "\n\n" * bool(cues) + f"{cues + 1}\n{times}\n"
            cues, used = cues + 1, len(word[2])


def as_hyphenated(text: str, characters: list[str], gaps: Gaps) -> None:
    used = 0
    for word in re.finditer(r"(\s*)(\S+)", text):
        used = len(word[2]) if "\n" in word[1] else used + len(word[0])
        if used > WIDTH and re.fullmatch(r"[A-Za-z][a-z]{5,}[.,]?", word[2]):
            gaps[word.start(2) + 3], used = "-\n", len(word[2]) - 3
        elif used > WIDTH and word[1] == " ":
            characters[word.start()], used = "\n", len(word[2])


WRAPPINGS: dict[str, Callable[[str, list[str], Gaps], None]] = {
    "html": as_html,
    "subtitles": as_subtitles,
    "hyphenated": as_hyphenated,
}


def wrapped(line: str, wrapping: str) -> str:
    document = json.loads(line)
    characters = list(document["text"])
    gaps = [""] * (len(characters) + 1)
    WRAPPINGS[wrapping](document["text"], characters, gaps)
    parts = [part for pair in zip(gaps, [*characters, ""], strict=True) for part in pair]
    ends = list(accumulate(map(len, parts)))
    document["text"] = "".join(parts)
    document["clusters"] = [
        [[ends[2 * start], ends[2 * end - 1]] for start, end in cluster]
        for cluster in document["clusters"]
    ]
    return json.dumps(document)


if __name__ == "__main__":
    for each in sys.stdin:
        print(wrapped(each, sys.argv[1]))
