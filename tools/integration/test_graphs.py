import networkx

STORY = """Ines Varga met Tomas Okoro in Oslo.

"Where is the <key>?" Ines asked Tomas.

"Under the pot," said Tomas.
"""


def test_networkx_reads_the_network_of_characters(shell, tmp_path):
    shell("referent resolve --engine pairwise -o story.graphml", STORY)
    graph = networkx.read_graphml(tmp_path / "story.graphml")

    assert sorted(label for _, label in graph.nodes(data="label")) == ["Ines Varga", "Tomas Okoro"]
    ((_, _, edge),) = graph.edges(data=True)
    assert edge["talks"] > 0
    assert edge["weight"] == edge["talks"] + edge["together"]


def test_networkx_reads_a_table_of_entities(shell, tmp_path):
    shell("referent link --engine pairwise -o table.graphml", STORY)
    graph = networkx.read_graphml(tmp_path / "table.graphml")

    assert "Oslo" in [graph.nodes[entity]["label"] for entity in graph["doc:stdin"]]
