import json

import pytest

from referent import DocumentError, EntityTable, ReferentError, ReferentWarning

TEXTS = {
    "a": "🙂 Norvik Corporation makes pumps in Oslo.",
    "b": "Last year, Norvik Corp. sold pumps. It grew.",
}


def keys(table, name):
    (row,) = (row for row in table if row.name == name)
    return [each.doc_key for each in row.documents]


def test_the_table_is_the_commands(resolver, command, tmp_path):
    lines = "".join(json.dumps({"doc_key": key, "text": TEXTS[key]}) + "\n" for key in TEXTS)
    command("link", "--from=jsonl", "--engine=pairwise", "-o", tmp_path / "t.jsonl", stdin=lines)
    table = resolver.link(TEXTS)
    table.save(tmp_path / "saved.jsonl")

    assert (
        table
        == EntityTable.load(tmp_path / "t.jsonl")
        == EntityTable.load(tmp_path / "saved.jsonl")
    )
    assert keys(table, "Norvik Corporation") == ["a", "b"]


def test_results_and_texts_link_alike(resolver):
    first, second = TEXTS.values()
    table = resolver.link(iter([resolver.resolve(first, singletons=True), second]))

    assert table == resolver.link([first, second])
    assert keys(table, "Norvik Corporation") == ["0", "1"]


def test_a_table_is_extended_and_names_a_rewrite(resolver):
    table = resolver.link({"b": TEXTS["b"]}, extend=resolver.link({"a": TEXTS["a"]}))
    rewritten = resolver.rewrite(TEXTS["b"], known_entities=table).text

    assert keys(table, "Norvik Corporation") == ["a", "b"]
    assert rewritten.endswith("Norvik Corporation grew.")


def test_a_higher_confidence_joins_less(resolver):
    assert len(resolver.link(TEXTS, confidence=1)) > len(resolver.link(TEXTS))


def test_results_without_singletons_get_a_warning(resolver):
    with pytest.warns(ReferentWarning, match="singletons=True"):
        resolver.link(resolver.resolve_all(TEXTS.values()))


def test_a_bad_document_raises_or_is_passed_over(resolver):
    with pytest.raises(DocumentError, match="document 2"):
        resolver.link(TEXTS | {"c": None})
    with pytest.warns(ReferentWarning, match="document 2"):
        assert resolver.link(TEXTS | {"c": None}, errors="warn") == resolver.link(TEXTS)


def test_no_documents_make_an_empty_table(resolver):
    assert resolver.link([]) == ()


def test_another_file_is_no_table(tmp_path):
    (tmp_path / "names.txt").write_text("Ines Varga|Ines\n")

    with pytest.raises(ReferentError, match="not a linked table"):
        EntityTable.load(tmp_path / "names.txt")
