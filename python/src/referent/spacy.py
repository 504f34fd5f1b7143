"""A spaCy component, under the name `referent`. It needs the extra `spacy`."""

import re
from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Span, SpanGroup

from referent.errors import DocumentError
from referent.resolver import Resolver
from referent.results import Entity, Resolution

TRAITS = ("name", "type", "gender", "number", "known_id")


class ReferentComponent(Pipe):
    """Puts each entity's mentions in a span group: `coref_clusters_1`, `coref_clusters_2`, ..."""

    def __init__(self, name: str, prefix: str, resolver: Resolver) -> None:
        self.name = name
        self.prefix = prefix
        self.resolver = resolver

    def __call__(self, doc: Doc) -> Doc:
        return self._annotated(doc, self.resolver.resolve(doc.text))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """The resolver decides how far to read ahead, whatever the `batch_size`."""
        sent, docs = tee(stream)
        texts = (doc.text for doc in sent)
        for result in self.resolver.resolve_all(texts, errors="return", progress=False):
            if isinstance(result, DocumentError):
                self.get_error_handler()(self.name, self, [next(docs)], result)
            else:
                yield self._annotated(next(docs), result)

    def _annotated(self, doc: Doc, result: Resolution) -> Doc:
        for key in list(doc.spans):
            if re.fullmatch(re.escape(self.prefix) + r"_\d+", key):
                del doc.spans[key]
        for number, entity in enumerate(result.entities, start=1):
            key = f"{self.prefix}_{number}"
            traits = {name: getattr(entity, name) for name in TRAITS}
            doc.spans[key] = SpanGroup(doc, name=key, attrs=traits, spans=_spans(doc, entity))
        return doc


def _spans(doc: Doc, entity: Entity) -> list[Span]:
    """A mention that starts or ends inside one of spaCy's tokens takes that token whole."""
    spans = (doc.char_span(m.start, m.end, alignment_mode="expand") for m in entity.mentions)
    return list({(span.start, span.end): span for span in spans if span}.values())


@Language.factory(
    "referent", assigns=["doc.spans"], default_config={"prefix": "coref_clusters", "options": {}}
)
def make_component(
    nlp: Language, name: str, prefix: str, options: dict[str, Any]
) -> ReferentComponent:
    """`options` are the keywords of `Resolver`."""
    return ReferentComponent(name, prefix, Resolver(**options))
