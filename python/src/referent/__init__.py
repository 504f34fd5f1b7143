"""Finds which words in an English or Chinese text refer to the same thing."""

from referent.documents import Document, KnownEntity, Turn
from referent.errors import DocumentError, OptionError, ReferentError, ReferentWarning
from referent.resolver import Resolver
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
from referent.table import Appearance, EntityTable, LinkedEntity

__all__ = [
    "Appearance",
    "Candidate",
    "Chunk",
    "Document",
    "DocumentError",
    "DroppedSubject",
    "Edit",
    "Entity",
    "EntityTable",
    "KnownEntity",
    "LinkedEntity",
    "Mention",
    "OptionError",
    "Quotation",
    "ReferentError",
    "ReferentWarning",
    "Resolution",
    "Resolver",
    "Rewrite",
    "Span",
    "Turn",
    "Unresolved",
]
