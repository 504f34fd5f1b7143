import asyncio
import pickle

from llama_index.core import Document, MockEmbedding, VectorStoreIndex
from llama_index.core.ingestion import IngestionCache, IngestionPipeline
from llama_index.core.node_parser import HierarchicalNodeParser, TokenTextSplitter
from llama_index.core.schema import MetadataMode

from referent import Resolver
from referent.llamaindex import ReferentTransformation

TEXT = "Ines Varga runs the old iron foundry. She retires and she moves to Oslo."


def by_words(count):
    """Two are kept free for metadata."""
    return TokenTextSplitter(chunk_size=count + 2, chunk_overlap=0, tokenizer=lambda t: t.split())


def test_an_index_gets_nodes_that_stand_alone(resolver):
    document = Document(text=TEXT, id_="staff")
    transformation = ReferentTransformation(
        splitter=by_words(7), resolver=resolver, entities_key="entities", original_key="original"
    )
    index = VectorStoreIndex.from_documents(
        [document], transformations=[transformation], embed_model=MockEmbedding(embed_dim=2)
    )
    first, second = index.docstore.docs.values()

    assert second.get_content(MetadataMode.EMBED) == "Ines Varga retires and she moves to Oslo."
    assert second.metadata["entities"] == ["Ines Varga", "Oslo"]
    assert second.metadata["original"] == TEXT[second.start_char_idx : second.end_char_idx]
    assert (second.ref_doc_id, second.prev_node.node_id) == ("staff", first.node_id)
    assert (document.text, document.excluded_llm_metadata_keys) == (TEXT, [])


def test_without_a_splitter_a_document_is_rewritten_whole(resolver):
    document = Document(text="Ines sang. She left.")
    pipeline = IngestionPipeline(transformations=[ReferentTransformation(resolver=resolver)])
    (new,) = asyncio.run(pipeline.arun(documents=[document]))

    assert (new.text, document.text) == ("Ines sang. Ines left.", "Ines sang. She left.")


def test_a_splitter_of_several_levels(resolver):
    levels = {"large": by_words(14), "small": by_words(7)}
    splitter = HierarchicalNodeParser(node_parser_ids=list(levels), node_parser_map=levels)
    nodes = ReferentTransformation(splitter=splitter, resolver=resolver)([Document(text=TEXT)])

    assert [node.text for node in nodes] == [
        TEXT,
        "Ines Varga runs the old iron foundry.",
        "Ines Varga retires and she moves to Oslo.",
    ]


def test_the_cache_tells_options_apart_and_a_copy_keeps_them(resolver):
    cache = IngestionCache()

    def run(transformation):
        pipeline = IngestionPipeline(transformations=[transformation], cache=cache)
        return pipeline.run(documents=[Document(text="Ines sang. She left.")])[0].text

    with Resolver(engine="pairwise", style="annotate") as annotating:
        copy = pickle.loads(pickle.dumps(ReferentTransformation(resolver=annotating)))

    assert run(ReferentTransformation(resolver=resolver)) == "Ines sang. Ines left."
    assert run(copy) == "Ines sang. She [Ines] left."
