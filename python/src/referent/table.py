"""One table of entities for many documents."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any, Self

from referent._internal import display
from referent.errors import ReferentError
from referent.results import EntityType, Span


@dataclass(frozen=True, slots=True)
class Appearance:
    doc_key: str
    spans: tuple[Span, ...]
    """In code points; for a document of tokens, in tokens with the end included."""
    confidence: float


@dataclass(frozen=True, slots=True)
class LinkedEntity:
    id: str
    name: str
    aliases: tuple[str, ...]
    type: EntityType
    documents: tuple[Appearance, ...]
    context: tuple[str, ...]
    """Telling words, by which later documents tell namesakes apart."""


class EntityTable(tuple[LinkedEntity, ...]):
    __slots__ = ()

    @classmethod
    def from_rows(cls, rows: Iterable[Mapping[str, Any]]) -> Self:
        """From the objects that `referent link` writes."""
        return cls(
            LinkedEntity(
                row["id"],
                row["name"],
                tuple(row["aliases"]),
                row["type"],
                tuple(
                    Appearance(
                        each["doc_key"], tuple(map(Span._make, each["spans"])), each["confidence"]
                    )
                    for each in row["documents"]
                ),
                tuple(row["context"]),
            )
            for row in rows
        )

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Reads what `save` or `referent link` wrote."""
        with open(path, encoding="utf-8") as lines:
            try:
                return cls.from_rows(json.loads(line) for line in lines if line.strip())
            except (ValueError, KeyError, TypeError) as error:
                raise ReferentError(f"{path} is not a linked table in JSON Lines") from error

    def save(self, path: str | PathLike[str]) -> None:
        """Writes JSON Lines, which the option `names` takes."""
        lines = "".join(json.dumps(asdict(row), ensure_ascii=False) + "\n" for row in self)
        # Half a surrogate pair has no UTF-8, and its escape in Python is the one in JSON.
        with open(path, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(lines)

    def _repr_html_(self) -> str:
        return display.table(self)
