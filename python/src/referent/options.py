"""The keywords of a resolver and of its calls. `None` leaves an option at its default."""

# Made by python/scripts/generate_options.py from OptionTable.java. Do not edit.
# fmt: off
# ruff: noqa: E501

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict


class ModelOptions(TypedDict, total=False):
    """How each document is resolved."""

    lang: str | None
    """auto (default; for each document), en or zh."""

    engine: str | None
    """neural (default), pairwise, or clustering for Chinese."""

    size: str | None
    """The neural model for English: base (default, the most accurate) or small (faster)."""

    scheme: str | None
    """What counts as a mention. English: gum (default), ontonotes or litbank. Chinese: general (default) or wang-ngai."""

    threshold: float | None
    """The least probability of a link, from 0 to 1. Default: the model's own."""

    radius: float | None
    """The clustering engine's r: a larger one gives looser entities. Default: 1."""

    narrator: str | None
    """Who the 'I' outside quotations is. Default: found from the text."""

    markup: Literal["plain", "markdown", "html", "mail", "subtitles"] | None
    """plain, markdown, html, mail or subtitles. Default: by extension, and otherwise Markdown's code and links are still protected."""

    given_mentions: bool | None
    """Only group the input's mentions, or else the spans of its clusters."""

    ignore_speakers: bool | None
    """Hide the input's speakers from the model."""


class ResolveOptions(ModelOptions, total=False):
    """Which entities are kept, too."""

    singletons: bool | None
    """Keep entities of one mention."""

    type: Literal["person", "organization", "place", "time", "object", "event", "abstract", "unknown"] | Sequence[Literal["person", "organization", "place", "time", "object", "event", "abstract", "unknown"]] | None
    """Keep only these types: person, organization, place, time, object, event, abstract, unknown."""

    min_mentions: int | None
    """Keep only entities with this many mentions. 1 keeps singletons too."""


class RewriteOptions(ResolveOptions, total=False):
    """How they are named, too."""

    style: Literal["replace", "annotate"] | None
    """replace (default), or annotate: she [Ada Lovelace]."""

    descriptions: bool | None
    """Name descriptions such as 'the company' too."""

    speakers: bool | None
    """Name 'I' and 'you' too, where the input has speakers."""

    confidence: float | None
    """Leave a pronoun alone whose name is less likely than this. Default: 0.7, or 0.88 in a long text."""

    given_clusters: bool | None
    """Go by the input's predicted_clusters, or else its clusters. No engine runs."""


class ResolverOptions(RewriteOptions, total=False):
    """What only a whole resolver can be given, too."""

    model: str | PathLike[str] | None
    """A trained model in place of the bundled one. It fixes engine, language and scheme."""

    recipe: str | None
    """default, or paper for a paper's system to the letter."""

    names: str | PathLike[str] | None
    """Your own entities: on each line a name and its aliases, separated by | or tabs; or CSV or JSON."""

    max_chars: int | None
    """Refuse a longer document."""

    without: str | Sequence[str] | None
    """Switch off these constraints of the decoder, such as one-gender."""


FILE_OPTIONS = frozenset(["model", "names"])
