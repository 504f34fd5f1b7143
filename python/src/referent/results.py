"""The results for one document. Offsets count code points in its text, the end excluded."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from referent._internal import display

EntityType: TypeAlias = Literal[
    "person", "organization", "place", "time", "object", "event", "abstract", "unknown"
]


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    start: int
    end: int
    head: Span
    kind: Literal["name", "nominal", "pronoun"]
    antecedent: Span | None
    probability: float | None
    """That of the link to the antecedent."""


@dataclass(frozen=True, slots=True)
class Entity:
    id: int
    """Its place in `Resolution.entities`."""
    name: str
    aliases: tuple[str, ...]
    type: EntityType
    subtype: str | None
    gender: Literal["male", "female", "neuter", "unknown"]
    number: Literal["singular", "plural", "unknown"]
    known_id: str | None
    members: tuple[int, ...]
    """For a group, the ids of the entities that it is made of."""
    mentions: tuple[Mention, ...]


@dataclass(frozen=True, slots=True)
class Quotation:
    text: str
    start: int
    end: int
    speaker: int | None
    """An entity's id, as is `addressee`."""
    addressee: int | None
    probability: float


@dataclass(frozen=True, slots=True)
class DroppedSubject:
    """A subject that Chinese text leaves out."""

    at: int
    entity: int
    probability: float


@dataclass(frozen=True, slots=True)
class Resolution:
    text: str
    """The input. Messages are joined by line feeds, and tokens by spaces."""
    doc_key: str | int | None
    lang: str
    entities: tuple[Entity, ...]
    quotations: tuple[Quotation, ...]
    dropped: tuple[DroppedSubject, ...]
    warnings: tuple[str, ...]
    _line: bytes = field(repr=False, compare=False)

    @property
    def clusters(self) -> tuple[tuple[Span, ...], ...]:
        return tuple(
            tuple(Span(mention.start, mention.end) for mention in entity.mentions)
            for entity in self.entities
        )

    def to_dict(self) -> dict[str, Any]:
        """A new copy of the line that the command would write, with the input's own fields."""
        line: dict[str, Any] = json.loads(self._line)
        if self.doc_key is None:
            del line["doc_key"]
        return line

    def _repr_html_(self) -> str:
        return display.resolution(self)


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    end: int
    replacement: str
    entity: int
    confidence: float


@dataclass(frozen=True, slots=True)
class Candidate:
    entity: int
    probability: float


@dataclass(frozen=True, slots=True)
class Unresolved:
    """A pronoun that was left alone for doubt."""

    start: int
    end: int
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True, slots=True)
class Chunk:
    text: str
    entities: tuple[int, ...]
    """The ids of those that it mentions."""


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Its offsets count in the old text, `resolution.text`."""

    text: str
    edits: tuple[Edit, ...]
    unresolved: tuple[Unresolved, ...]
    chunks: tuple[Chunk, ...]
    resolution: Resolution

    @property
    def messages(self) -> list[dict[str, Any]]:
        """A new copy of a chat's messages, each with its content rewritten."""
        return list(self.to_dict().get("rewritten_messages", ()))

    def to_dict(self) -> dict[str, Any]:
        """A new copy of the line that the command would write, with the input's own fields."""
        return self.resolution.to_dict()

    def _repr_html_(self) -> str:
        return display.rewrite(self)
