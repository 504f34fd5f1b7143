import pytest
import spacy
from spacy.tokens import Doc, DocBin

TEXT = "🙂 Ines Varga met Tomas.  She thanked him."
GROUPS = {"coref_clusters_1": ["Ines Varga", "She"], "coref_clusters_2": ["Tomas", "him"]}


@pytest.fixture(scope="module")
def nlp():
    """Nothing here imports Referent: spaCy finds the component by its entry point."""
    pipeline = spacy.blank("en")
    pipeline.add_pipe("referent", config={"options": {"engine": "pairwise", "max_chars": 100}})
    return pipeline


def groups(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


def test_each_entity_is_a_span_group_that_can_be_saved(nlp):
    (doc,) = DocBin().from_bytes(DocBin(docs=[nlp(TEXT)]).to_bytes()).get_docs(nlp.vocab)

    assert groups(doc) == GROUPS
    assert doc.spans["coref_clusters_1"].attrs["name"] == "Ines Varga"


def test_mentions_take_whole_tokens_and_replace_only_earlier_clusters(nlp):
    doc = Doc(nlp.vocab, words=["Ines sang.", "She", "left."])
    doc.spans["coref_clusters_7"] = doc.spans["sc"] = [doc[2:]]

    assert groups(nlp(doc)) == {"sc": ["left."], "coref_clusters_1": ["Ines sang.", "She"]}


@pytest.mark.parametrize("processes", [1, 2])
def test_a_stream(nlp, processes):
    docs = nlp.pipe([TEXT, "", TEXT], n_process=processes, batch_size=2)

    assert list(map(groups, docs)) == [GROUPS, {}, GROUPS]


def test_a_saved_pipeline_loads_and_hands_a_bad_document_to_its_error_handler(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    failed = []
    loaded.set_error_handler(lambda name, component, docs, error: failed.extend(docs))

    assert list(map(groups, loaded.pipe(["long " * 30, TEXT]))) == [GROUPS]
    assert [doc.text for doc in failed] == ["long " * 30]
