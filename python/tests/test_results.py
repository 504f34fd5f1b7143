import dataclasses
import json
import pickle
from html.parser import HTMLParser

import numpy
import pytest

from referent import DocumentError, ReferentWarning, Resolver

STORY = '🙂 Ines Varga met Tomas. She thanked him. "I am late," she said.'


def test_offsets_are_code_points(resolver):
    result = resolver.resolve(STORY)
    ines = result.entities[0]

    assert (ines.name, ines.type, ines.gender) == ("Ines Varga", "person", "female")
    assert [STORY[m.start : m.end] for m in ines.mentions] == ["Ines Varga", "She", "I", "she"]
    assert [m.antecedent for m in ines.mentions[:2]] == [None, (2, 12)]
    assert result.clusters[0][0] == (2, 12)
    assert (result.text, result.lang, result.doc_key) == (STORY, "en", None)


def test_quotations(resolver):
    result = resolver.resolve(STORY)
    (quotation,) = result.quotations

    assert "I am late" in quotation.text == STORY[quotation.start : quotation.end]
    assert result.entities[quotation.speaker].name == "Ines Varga"


def test_dropped_subjects():
    with Resolver() as neural:
        result = neural.rewrite("用户：青禾茶馆几点开门？\n助手：九点开门。")
    (subject,) = result.resolution.dropped

    assert (subject.at, result.resolution.entities[subject.entity].name) == (16, "青禾茶馆")
    assert [(edit.start, edit.end) for edit in result.edits] == [(16, 16)]


def test_a_result_is_the_commands_line(resolver, command):
    document = {"doc_key": 0, "text": STORY, "source": "mine"}
    line = command("rewrite", "--from=jsonl", "--engine=pairwise", stdin=json.dumps(document))
    result = resolver.rewrite(document)

    assert result.to_dict() == json.loads(line.stdout)
    assert result.resolution.doc_key == 0


def test_edits_make_the_new_text(resolver):
    result = resolver.rewrite(STORY)
    text = STORY
    for edit in reversed(result.edits):
        text = text[: edit.start] + edit.replacement + text[edit.end :]

    assert text == result.text != STORY


def test_a_pronoun_in_doubt_has_its_candidates(resolver):
    result = resolver.rewrite("Ines sang. She left.", confidence=1)
    (pronoun,) = result.unresolved

    assert (pronoun.start, pronoun.end, result.edits) == (11, 14, ())
    assert result.resolution.entities[pronoun.candidates[0].entity].name == "Ines"


def test_chinese(resolver):
    assert resolver.rewrite("林小梅到了。她笑了。").text == "林小梅到了。林小梅笑了。"


def test_tokens_give_code_points_too(resolver):
    result = resolver.rewrite(sentences=[["🙂", "Ines", "sang", "."], ["She", "left", "."]])
    (entity,) = result.resolution.entities

    assert [result.resolution.text[m.start : m.end] for m in entity.mentions] == ["Ines", "She"]
    assert [(edit.start, edit.end) for edit in result.edits] == [(14, 17)]
    assert result.to_dict()["predicted_clusters"] == [[[1, 1], [4, 4]]]


def test_a_follow_up_question_stands_alone(resolver):
    chat = [
        {"role": "user", "content": "Tell me about Ada Lovelace."},
        {"role": "user", "content": "When was she born?", "id": 7},
    ]
    last = resolver.rewrite(messages=chat).messages[-1]

    assert last == {"role": "user", "content": "When was Ada Lovelace born?", "id": 7}


def test_chunks_and_known_entities(resolver):
    result = resolver.rewrite(
        "Ines sang. She bowed and she left.",
        chunks=numpy.array([[11, 34]]),
        known_entities=[{"id": "p1", "name": "Ines Varga", "aliases": ["Ines"]}],
    )
    (chunk,) = result.chunks

    assert chunk.text == "Ines Varga bowed and she left."
    assert result.resolution.entities[chunk.entities[0]].known_id == "p1"


def test_other_formats(resolver):
    assert resolver.render("Inés sang. She left.", to="text").startswith("[Inés]#0 sang. [She]#0")
    assert resolver.render(STORY, to="graphml").rstrip().endswith("</graphml>")


@pytest.mark.parametrize("text", ["", " \n", "a\x00b\r\n\u2028", "half \ud83d a pair"])
def test_odd_texts_come_back_as_they_were(resolver, text):
    assert resolver.rewrite(text).text == text


def test_another_language_gets_a_warning(resolver):
    with pytest.warns(ReferentWarning) as caught:
        result = resolver.resolve("Мария пришла домой поздно вечером. Она очень устала за день.")

    assert [(str(w.message), w.filename) for w in caught] == [(result.warnings[0], __file__)]


def test_results_are_immutable_values(resolver):
    result = resolver.rewrite(STORY)
    result.to_dict()["rewritten"] = ""
    copy = pickle.loads(pickle.dumps(result))

    assert {result, copy} == {resolver.rewrite(STORY)}
    assert copy.to_dict()["rewritten"] == result.text
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.resolution.entities[0].mentions[0].start = 0


def test_an_error_can_be_pickled():
    assert str(pickle.loads(pickle.dumps(DocumentError("cause", 3)))) == "document 3: cause"


class Shown(HTMLParser):
    def __init__(self, result):
        super().__init__()
        self.tags, self.attributes, self.unclosed, self.text = set(), set(), [], ""
        self.feed(result._repr_html_())
        assert not self.unclosed

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(dict(attributes))
        self.unclosed.append(tag)

    def handle_endtag(self, tag):
        assert self.unclosed.pop() == tag

    def handle_data(self, data):
        self.text += "" if "sub" in self.unclosed else data


def test_a_notebook_shows_text_as_text(resolver):
    text = 'Ines sang. She said, "<img src=x>" &amp; <script>left</script>.'
    name = '<b>Ines</b>" onclick="x'
    document = {"text": text, "known_entities": [{"name": name, "aliases": ["Ines"]}]}
    resolution = resolver.resolve(document, markup="plain", singletons=True)

    assert Shown(resolution).text.startswith(text)
    assert "mark" in Shown(resolution).tags
    for result in (
        resolution,
        resolver.rewrite(document, markup="plain"),
        resolver.link([resolution]),
    ):
        shown = Shown(result)
        assert name in shown.text
        assert not shown.tags & {"script", "img", "b"}
        assert shown.attributes <= {"class", "style", "title"}


def test_a_notebook_shows_crossing_mentions_and_only_the_start_of_a_long_text(resolver):
    text = "Ines Varga Reed sang." + " " * 30_000
    clusters = [[(0, 10)], [(5, 15)]]
    shown = Shown(resolver.rewrite(text, clusters=clusters, given_clusters=True).resolution)

    assert shown.text.startswith(text[:20_000] + "… and 10,021 more characters")
