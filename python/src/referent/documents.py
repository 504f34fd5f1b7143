"""What a document can hold: the fields of a line of JSON Lines."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Required, TypeAlias, TypedDict

from referent.options import ResolveOptions, RewriteOptions
from referent.table import LinkedEntity

Spans: TypeAlias = Iterable[Sequence[int]]


class Turn(TypedDict):
    start: int
    end: int
    speaker: str


class KnownEntity(TypedDict, total=False):
    name: Required[str]
    id: str
    aliases: Sequence[str]


class Fields(TypedDict, total=False):
    """The fields that may also be keywords of a call."""

    doc_key: str | int
    messages: Iterable[Mapping[str, Any]]
    """In place of a text: a chat, as `{role, content}` with an optional `name`."""
    sentences: Iterable[Sequence[str]]
    """In place of a text: tokens. The spans given with them count tokens, the end included."""
    turns: Iterable[Turn]
    known_entities: Iterable[KnownEntity | LinkedEntity]
    mentions: Spans | Iterable[Mapping[str, Any]]
    """For the option `given_mentions`."""
    clusters: Iterable[Spans]
    """For the options `given_mentions` and `given_clusters`."""
    chunks: Spans
    """Spans that a rewrite makes stand alone."""
    protected: Spans
    """Spans that a rewrite leaves as they are."""


class Document(Fields, total=False):
    """A document as a dictionary, with one of `text`, `messages` and `sentences`."""

    text: str
    speakers: Iterable[Sequence[str]]
    """With `sentences`: a name for each token."""
    options: RewriteOptions
    """For this document, ahead of the call's."""


class ResolveKeywords(Fields, ResolveOptions):
    """The keywords of `Resolver.resolve`."""


class RewriteKeywords(Fields, RewriteOptions):
    """The keywords of `Resolver.rewrite`."""


Source: TypeAlias = str | Document | Mapping[str, Any]
