"""Java and Python give the same pieces, mentions and probabilities."""

import json

import numpy
import onnxruntime
import pytest
import torch

from referent_training import stored
from referent_training.__main__ import bundled
from referent_training.corpus import Referent
from referent_training.options import CLONE
from referent_training.passage import Passage
from referent_training.pieces import Vocabulary
from referent_training.spans import Words
from referent_training.windows import window_at

REFERENT = Referent([str(CLONE / "referent")], "en")
# Nobody is in it, so none of Java's rules about people applies. It fills more than one window.
SENTENCES = [
    sentence.split()
    for thing in ("pump", "boiler", "turbine", "crane", "kiln", "lathe", "furnace", "dynamo")
    for sentence in (
        f"The old {thing} failed in the storm , and it flooded the cellars .",
        f"They were drained , but the {thing} lost its seal and two valves .",
        "The valves turned up in a ditch , where they had rusted for a week .",
    )
]


@pytest.fixture(scope="module")
def model():
    _, model = stored.read(bundled("engines/weights/en-base"))
    model.network.eval()
    with torch.no_grad():
        yield model


def through_graph(session, window):
    inputs = {"pieces": [window.pieces], "clues": [window.clues]}
    inputs |= {"firsts": window.firsts, "lasts": window.lasts}
    rows = session.run(None, {name: numpy.array(v, numpy.int32) for name, v in inputs.items()})
    return Words.of(torch.tensor(rows[0][0]))


def scored_windows(model, path, *, given):
    (document,) = REFERENT.read(path, "gum", noisy=False)
    session = onnxruntime.InferenceSession(model.graph)
    passage, start = Passage(model.network, document, given=given), 0
    while start < len(document.words):
        window = window_at(document, model.network.vocabulary, start)
        marked = document.labels["gum"].entity_of if given else {}
        yield window, passage.score(0, window, through_graph(session, window), marked)
        start = window.end


def resolved(path, *flags):
    flags = ("--engine", "neural", "--singletons", "--to", "jsonl", *flags)
    return json.loads(REFERENT.run("resolve", str(path), *flags))


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    """The text, with the mentions that Java finds in it as its clusters."""
    path = tmp_path_factory.mktemp("agreement") / "text.jsonl"
    path.write_text(json.dumps({"sentences": SENTENCES}))
    clusters = resolved(path, "--threshold", "1")["predicted_clusters"]
    path.write_text(json.dumps({"sentences": SENTENCES, "clusters": clusters}))
    return path


@pytest.mark.parametrize("name", ["word-pieces.tsv", "byte-pairs.tsv"])
def test_pieces(name):
    path = next((CLONE / "engines/neural/src/test/resources").rglob(name))
    pieces, merges, *lines = path.read_text("utf-8").rstrip("\n").split("\n")
    ids = [int(each) for each in merges.split()]
    vocabulary = Vocabulary(pieces.split(" "), list(zip(ids[::2], ids[1::2], strict=True)), [])
    expected = dict(line.split("\t") for line in lines)

    assert expected == {
        word: str(vocabulary.split(word.removeprefix(" "), spaced=word.startswith(" ")))
        for word in expected
    }


def test_mentions(model, labelled):
    found = {tuple(span) for each in json.loads(labelled.read_text())["clusters"] for span in each}
    odds = {
        (first, last): scored.span_logits[first - window.start, last - first]
        for window, scored in scored_windows(model, labelled, given=False)
        for first, last in scored.ranges
    }

    assert len(found) > 50
    assert {span for span in odds if odds[span] > 1} <= found
    assert found <= {span for span in odds if odds[span] > -0.1}


def test_probabilities(model, labelled):
    entities = resolved(labelled, "--given-mentions")["entities"]
    mentions = {(m["start"], m["end"]): (e["id"], m) for e in entities for m in e["mentions"]}
    _, decision = model.decisions["gum"]
    ours, theirs = [], []
    windows = list(scored_windows(model, labelled, given=True))
    for _, scored in windows:
        spans = zip(scored.mentions.firsts.tolist(), scored.mentions.lasts.tolist(), strict=True)
        entity_of = torch.tensor([mentions[span][0] for span in spans])
        for row, span in enumerate(scored.ranges):
            entity, mention = mentions[span]
            if mention["probability"] is not None:
                shares = scored.scores[row].softmax(0)[:-1]
                pooled = shares[entity_of[scored.candidates[row]] == entity].sum().logit(1e-6)
                ours.append(torch.sigmoid(decision.slope * pooled + decision.intercept).item())
                theirs.append(mention["probability"])

    assert len(windows) > 1
    assert len(ours) > 30
    assert ours == pytest.approx(theirs, abs=0.02)


def test_the_graph_computes_what_the_network_does(model, labelled):
    (document,) = REFERENT.read(labelled, "gum", noisy=False)
    window = window_at(document, model.network.vocabulary, 0)
    quantized = through_graph(onnxruntime.InferenceSession(model.graph), window)

    (exact,) = model.network.read([window])

    assert torch.cosine_similarity(exact.as_head, quantized.as_head).min() > 0.9


def test_a_window_reads_the_same_beside_others(model, labelled):
    (document,) = REFERENT.read(labelled, "gum", noisy=False)
    first = window_at(document, model.network.vocabulary, 0, room=40)
    second = window_at(document, model.network.vocabulary, first.end, room=60)

    (alone,), (_, beside) = model.network.read([second]), model.network.read([first, second])

    assert torch.allclose(alone.as_head, beside.as_head, atol=1e-3)
