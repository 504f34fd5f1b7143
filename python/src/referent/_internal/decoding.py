"""From a line of JSON Lines to typed results."""

import json
from collections.abc import Callable
from itertools import accumulate
from typing import Any, TypeAlias

from referent._internal.requests import NO_KEY
from referent.results import (
    Candidate,
    Chunk,
    DroppedSubject,
    Edit,
    Entity,
    Mention,
    Quotation,
    Resolution,
    Rewrite,
    Span,
    Unresolved,
)

Json: TypeAlias = dict[str, Any]
ToCodePoints: TypeAlias = Callable[[int, int], Span]


def resolution(line: bytes) -> Resolution:
    fields = json.loads(line)
    return _resolution(line, fields, *_text_and_unit(fields))


def rewrite(line: bytes) -> Rewrite:
    fields = json.loads(line)
    text, span = _text_and_unit(fields)
    edits = (
        Edit(*span(e["start"], e["end"]), e["replacement"], e["entity"], e["confidence"])
        for e in fields["edits"]
    )
    unresolved = (
        Unresolved(
            *span(pronoun["start"], pronoun["end"]),
            tuple(Candidate(c["entity"], c["probability"]) for c in pronoun["candidates"]),
        )
        for pronoun in fields["unresolved"]
    )
    chunk_entities = map(tuple, fields.get("chunk_entities", ()))
    return Rewrite(
        fields["rewritten"],
        tuple(edits),
        tuple(unresolved),
        tuple(map(Chunk, fields.get("rewritten_chunks", ()), chunk_entities)),
        _resolution(line, fields, text, span),
    )


def _text_and_unit(fields: Json) -> tuple[str, ToCodePoints]:
    if fields["offset_unit"] != "token":
        return fields["text"], Span
    tokens = [token for sentence in fields["sentences"] for token in sentence]
    starts = [0, *accumulate(len(token) + 1 for token in tokens)]

    def span(first: int, last: int) -> Span:
        # An insertion ends before its first token.
        return Span(starts[first], max(starts[first], starts[last + 1] - 1))

    return " ".join(tokens), span


def _resolution(line: bytes, fields: Json, text: str, span: ToCodePoints) -> Resolution:
    # In other languages, a field of this name is the user's own.
    dropped = fields["dropped"] if fields["lang"] == "zh" else ()
    return Resolution(
        text,
        None if fields["doc_key"] == NO_KEY else fields["doc_key"],
        fields["lang"],
        tuple([_entity(each, span) for each in fields["entities"]]),
        tuple([_quotation(each, text, span) for each in fields["quotations"]]),
        tuple([_subject(each, span) for each in dropped]),
        tuple(fields.get("warnings", ())),
        line,
    )


def _entity(fields: Json, span: ToCodePoints) -> Entity:
    return Entity(
        fields["id"],
        fields["name"],
        tuple(fields["aliases"]),
        fields["type"],
        fields["subtype"],
        fields["gender"],
        fields["number"],
        fields["known_id"],
        tuple(fields.get("members", ())),
        tuple([_mention(each, span) for each in fields["mentions"]]),
    )


def _mention(fields: Json, span: ToCodePoints) -> Mention:
    return Mention(
        fields["text"],
        *span(fields["start"], fields["end"]),
        span(*fields["head"]),
        fields["kind"],
        fields["antecedent"] and span(*fields["antecedent"]),
        fields["probability"],
    )


def _subject(fields: Json, span: ToCodePoints) -> DroppedSubject:
    at = span(fields["at"], fields["at"]).start
    return DroppedSubject(at, fields["entity"], fields["probability"])


def _quotation(fields: Json, text: str, span: ToCodePoints) -> Quotation:
    start, end = span(fields["start"], fields["end"])
    return Quotation(
        text[start:end], start, end, fields["speaker"], fields["addressee"], fields["probability"]
    )
