import asyncio

import pytest
from langchain_core.documents import Document
from langchain_text_splitters import CharacterTextSplitter, RecursiveCharacterTextSplitter

from referent import DocumentError
from referent.langchain import ReferentTransformer

TEXT = "🙂 Ines Varga runs the foundry.\n\nShe retires and she moves to Oslo."


def texts(splitter, resolver, text):
    transformer = ReferentTransformer(splitter, resolver=resolver)
    return [chunk.page_content for chunk in transformer.transform_documents([Document(text)])]


def test_chunks_stand_alone_and_keep_their_metadata(resolver):
    splitter = RecursiveCharacterTextSplitter(chunk_size=40, chunk_overlap=0, add_start_index=True)
    transformer = ReferentTransformer(
        splitter, resolver=resolver, entities_key="entities", original_key="original"
    )
    documents = [Document(""), Document(TEXT, metadata={"file": "staff.txt"})]
    _, second = transformer.transform_documents(documents)

    assert second.page_content == "Ines Varga retires and she moves to Oslo."
    assert second.metadata == {
        "file": "staff.txt",
        "start_index": TEXT.index("She"),
        "entities": ["Ines Varga", "Oslo"],
        "original": "She retires and she moves to Oslo.",
    }


def test_without_a_splitter_a_document_is_rewritten_whole(resolver):
    document = Document("Ines sang. She left.", id="d1")
    transformer = ReferentTransformer(resolver=resolver, entities_key="entities")
    (new,) = asyncio.run(transformer.atransform_documents([document]))

    assert new == Document("Ines sang. Ines left.", id="d1", metadata={"entities": ["Ines"]})
    assert document == Document("Ines sang. She left.", id="d1")


def test_equal_chunks_are_each_rewritten_in_their_own_place(resolver):
    text = "```\nShe left.\n\nShe left.\n\n```\n\nInes sang.\n\nShe left."
    chunks = texts(CharacterTextSplitter(chunk_size=12, chunk_overlap=0), resolver, text)

    assert chunks[1::3] == ["She left.", "Ines left."]


def test_chunks_may_overlap_and_lose_blank_lines(resolver):
    text = "Ines sang.\n\n\n\nShe bowed.\n\nShe left."
    chunks = texts(CharacterTextSplitter(chunk_size=24, chunk_overlap=12), resolver, text)

    assert chunks == ["Ines sang.\n\n\n\nShe bowed.", "Ines bowed.\n\nShe left."]


def test_a_splitter_that_changes_words_is_refused(resolver):
    class Shouting(CharacterTextSplitter):
        def split_text(self, text):
            return [text.upper()]

    with pytest.raises(DocumentError, match="not in the text"):
        texts(Shouting(), resolver, TEXT)
