"""Rewrites a splitter's chunks in the light of their whole document."""

import re
from array import array
from collections.abc import Iterator, Sequence

from referent.documents import Document
from referent.errors import DocumentError
from referent.resolver import Resolver
from referent.results import Chunk, Entity, Span

PRINTED = re.compile(r"\S+")


def standing_alone(
    resolver: Resolver,
    documents: Sequence[tuple[str, Sequence[str] | None]],
    progress: bool | None = None,
) -> Iterator[tuple[str, list[str]]]:
    """For each chunk of each text, its new text and the names of its entities.

    A text whose chunks are None is rewritten whole, as one.
    """
    requests = [
        Document(text=text)
        if chunks is None
        else Document(text=text, chunks=locate(text, list(filter(str.strip, chunks))))
        for text, chunks in documents
    ]
    # With singletons, since a name that is used once is still an entity of its chunk.
    results = resolver.rewrite_all(requests, singletons=True, progress=progress)
    for (_, chunks), result in zip(documents, results, strict=True):
        named = {each.id: each.name for each in result.resolution.entities if _is_named(each)}
        if chunks is None:
            yield result.text, list(named.values())
            continue
        rewritten = iter(result.chunks)
        for old in chunks:
            new = next(rewritten) if old.strip() else Chunk(old, ())
            yield new.text, [named[each] for each in new.entities if each in named]


def _is_named(entity: Entity) -> bool:
    has_name = any(mention.kind == "name" for mention in entity.mentions)
    return entity.known_id is not None or (has_name and entity.type != "time")


def locate(text: str, chunks: Sequence[str]) -> list[Span]:
    """Where the chunks came from. They may overlap, and a splitter may have changed whitespace."""
    places = array("L")
    for word in PRINTED.finditer(text):
        places.extend(range(*word.span()))
    squeezed = _squeezed(text)
    spans, last = [], Span(0, 0)
    for chunk in chunks:
        wanted = _squeezed(chunk)
        start = _start(squeezed, wanted, last)
        if start < 0:
            raise DocumentError(
                f"the splitter made a chunk that is not in the text: {chunk[:60]!r}"
            )
        last = Span(start, start + len(wanted))
        spans.append(Span(places[start], places[last.end - 1] + 1))
    return spans


def _start(text: str, chunk: str, last: Span) -> int:
    """A chunk as a rule ends after the last one, and leaves out no word between them."""
    ahead = text.find(chunk, max(last.start, last.end - len(chunk) + 1))
    if ahead >= 0 and not any(map(str.isalnum, text[last.end : ahead])):
        return ahead
    if (inside := text.find(chunk, last.start, last.end)) >= 0:
        return inside
    # A splitter of several levels goes back for each.
    return ahead if ahead >= 0 else text.rfind(chunk, 0, last.end + len(chunk))


def _squeezed(text: str) -> str:
    return "".join(PRINTED.findall(text))
