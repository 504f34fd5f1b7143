"""A LangChain document transformer. It needs the extra `langchain`."""

from collections.abc import Sequence
from copy import deepcopy

from langchain_core.documents import BaseDocumentTransformer, Document

from referent._internal.chunking import standing_alone
from referent.resolver import Resolver


class ReferentTransformer(BaseDocumentTransformer):
    """Resolves each whole document, and makes each of the splitter's chunks stand alone.

    Without a splitter, each document is rewritten whole. The options are those of `resolver`.
    `entities_key` and `original_key` add metadata: a chunk's named entities, and its old text.
    """

    def __init__(
        self,
        splitter: BaseDocumentTransformer | None = None,
        *,
        resolver: Resolver | None = None,
        entities_key: str | None = None,
        original_key: str | None = None,
    ) -> None:
        self.splitter = splitter
        self.resolver = resolver or Resolver()
        self.entities_key = entities_key
        self.original_key = original_key

    def transform_documents(
        self, documents: Sequence[Document], **kwargs: object
    ) -> list[Document]:
        wholes = list(documents)
        groups = [
            self.splitter.transform_documents([whole], **kwargs) if self.splitter else [whole]
            for whole in wholes
        ]
        texts = [
            (whole.page_content, [each.page_content for each in group] if self.splitter else None)
            for whole, group in zip(wholes, groups, strict=True)
        ]
        olds = [each for group in groups for each in group]
        return [
            self._rewritten(old, *new)
            for old, new in zip(olds, standing_alone(self.resolver, texts), strict=True)
        ]

    def _rewritten(self, old: Document, text: str, names: list[str]) -> Document:
        metadata = deepcopy(old.metadata)
        if self.entities_key:
            metadata[self.entities_key] = names
        if self.original_key:
            metadata[self.original_key] = old.page_content
        return old.model_copy(update={"page_content": text, "metadata": metadata})
