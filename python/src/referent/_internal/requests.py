"""From a call's arguments to what a child process or a server is sent."""

import json
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, is_dataclass
from typing import Any, NamedTuple, SupportsIndex

from referent.errors import DocumentError
from referent.options import ResolverOptions, RewriteOptions

# Sent for a document without a key, which would otherwise be given the key "1".
NO_KEY = ""
EVERY_OPTION = ResolverOptions.__annotations__.keys()
PER_CALL = RewriteOptions.__annotations__.keys()


class Request(NamedTuple):
    action: str
    query: Mapping[str, str]
    body: bytes


def query(options: Mapping[str, Any], allowed: Collection[str]) -> dict[str, str]:
    """Options as the command line spells them. Only their names are checked here."""
    for name in options:
        if name not in allowed:
            raise TypeError(
                f"{name!r} is an option of Resolver(), and not of this call"
                if name in EVERY_OPTION
                else f"unknown option {name!r}; valid options: {', '.join(allowed)}"
            )
    return {name: _spelled(value) for name, value in options.items() if value is not None}


def _spelled(value: object) -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(_spelled, value))
    return str(value)


def fields_of(document: object) -> dict[str, Any]:
    if isinstance(document, str):
        return {"text": document}
    if isinstance(document, Mapping):
        return dict(document)
    raise DocumentError(f"a document is a str or a dict, and not {type(document).__name__}")


def for_document(action: str, fields: dict[str, Any], options: Mapping[str, str]) -> Request:
    """Takes the document's own options out of its fields."""
    if own := fields.pop("options", None):
        try:
            options = {**options, **query(dict(own), PER_CALL)}
        except (TypeError, ValueError) as error:
            raise DocumentError(f"in 'options': {error}") from None
    if fields.get("doc_key") is None and "to" not in options:
        fields["doc_key"] = NO_KEY
    return Request(action, options, to_json(fields))


def to_json(value: object) -> bytes:
    try:
        return _ENCODER.encode(value).encode("ascii")
    except (TypeError, ValueError, RecursionError) as error:
        raise DocumentError(f"the document cannot be written as JSON: {error}") from None


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
        return list(value)
    if isinstance(value, SupportsIndex):
        return int(value)
    raise TypeError(f"it holds a value of type {type(value).__name__}")


_ENCODER = json.JSONEncoder(default=_plain, separators=(",", ":"))
