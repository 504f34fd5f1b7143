"""A LlamaIndex transformation. It needs the extra `llamaindex`."""

import asyncio
from collections.abc import Sequence

from llama_index.core.bridge.pydantic import Field, SerializeAsAny, field_serializer
from llama_index.core.node_parser import NodeParser
from llama_index.core.schema import BaseNode, MetadataMode, TransformComponent

from referent._internal.chunking import standing_alone
from referent.resolver import Resolver


class ReferentTransformation(TransformComponent):
    """Resolves each whole document, and makes each of the splitter's nodes stand alone.

    Without a splitter, each node is rewritten whole. The options are those of `resolver`.
    `entities_key` and `original_key` add metadata, which no model is shown: a node's named
    entities, and its old text.
    """

    splitter: SerializeAsAny[NodeParser] | None = None
    resolver: Resolver = Field(default_factory=Resolver)
    entities_key: str | None = None
    original_key: str | None = None

    @classmethod
    def class_name(cls) -> str:
        return "ReferentTransformation"

    @field_serializer("resolver")
    def _options(self, resolver: Resolver) -> str:
        """A pipeline's cache tells transformations apart by their serialized fields."""
        return repr(resolver)

    def __call__(self, nodes: Sequence[BaseNode], **kwargs: object) -> list[BaseNode]:
        groups = [
            self.splitter([node], **kwargs) if self.splitter else [node.model_copy(deep=True)]
            for node in nodes
        ]
        texts = [
            (_text(whole), list(map(_text, group)) if self.splitter else None)
            for whole, group in zip(nodes, groups, strict=True)
        ]
        made = [node for group in groups for node in group]
        rewritten = standing_alone(self.resolver, texts, bool(kwargs.get("show_progress")))
        for node, (text, names) in zip(made, rewritten, strict=True):
            _add_hidden(node, self.entities_key, names)
            _add_hidden(node, self.original_key, _text(node))
            if text != _text(node):
                node.set_content(text)
        return made

    async def acall(self, nodes: Sequence[BaseNode], **kwargs: object) -> list[BaseNode]:
        return await asyncio.to_thread(self, nodes, **kwargs)


def _text(node: BaseNode) -> str:
    return node.get_content(MetadataMode.NONE)


def _add_hidden(node: BaseNode, key: str | None, value: object) -> None:
    # In new containers, since a splitter's nodes may share theirs with the document.
    if key:
        node.metadata = node.metadata | {key: value}
        node.excluded_embed_metadata_keys = [*node.excluded_embed_metadata_keys, key]
        node.excluded_llm_metadata_keys = [*node.excluded_llm_metadata_keys, key]
