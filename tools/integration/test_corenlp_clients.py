import json

import pytest
from pycorenlp import StanfordCoreNLP
from stanza.server import AnnotationException, CoreNLPClient, StartServer

TEXT = "Ines Varga met Tomas. She thanked him."


def stanza_client(server, **settings):
    return CoreNLPClient(endpoint=server, start_server=StartServer.DONT_START, **settings)


def test_stanza_reads_the_protobuf(server):
    annotators = ["tokenize", "ssplit", "pos", "lemma", "ner", "parse", "coref"]
    document = stanza_client(server, annotators=annotators).annotate(TEXT)

    def words(mention):
        tokens = document.sentence[mention.sentenceIndex].token
        return " ".join(token.word for token in tokens[mention.beginIndex : mention.endIndex])

    assert document.text == TEXT
    assert [[words(mention) for mention in chain.mention] for chain in document.corefChain] == [
        ["Ines Varga", "She"],
        ["Tomas", "him"],
    ]


def test_stanza_reads_json_in_chinese(server):
    client = stanza_client(server, annotators=["coref"], output_format="json")
    (chain,) = client.annotate("林小梅到了。她笑了。", properties="chinese")["corefs"].values()

    assert [mention["text"] for mention in chain] == ["林小梅", "她"]


def test_stanza_hears_of_a_missing_annotator(server):
    with pytest.raises(AnnotationException, match="sentiment"):
        stanza_client(server, annotators=["sentiment"]).annotate(TEXT)


def test_pycorenlp_reads_json(server):
    properties = {"annotators": "coref", "outputFormat": "json"}
    # It hands back any server's reply unparsed, since Python 3.9 dropped an argument that it uses.
    reply = StanfordCoreNLP(server).annotate(TEXT, properties=properties)
    first, _ = json.loads(reply)["corefs"].values()

    fields = ("text", "sentNum", "startIndex", "endIndex", "isRepresentativeMention")
    assert [[mention[field] for field in fields] for mention in first] == [
        ["Ines Varga", 1, 1, 3, True],
        ["She", 2, 1, 2, False],
    ]
