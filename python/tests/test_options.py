import subprocess
import sys
from pathlib import Path

import pytest

import referent.options
from referent import DocumentError, OptionError, Resolver

TEXT = "Ines bought a pump. She left."


def test_the_keywords_are_those_of_the_commands_table(command):
    script = Path(__file__).parents[1] / "scripts/generate_options.py"
    table = command("pipe", "--options").stdout
    expected = subprocess.check_output([sys.executable, script], input=table, encoding="utf-8")

    assert Path(referent.options.__file__).read_text("utf-8") == expected, f"run {script}"


def test_a_call_overrides_the_resolver_and_a_document_the_call(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("名单.txt").write_text("Ines Varga|Ines\n")
    with Resolver(engine="pairwise", names=Path("名单.txt"), style="annotate") as resolver:
        document = {"text": TEXT, "options": {"style": "annotate"}}

        assert resolver.rewrite(TEXT, style=None).text.endswith("She [Ines Varga] left.")
        assert resolver.rewrite(TEXT, style="replace").text.endswith(". Ines Varga left.")
        assert resolver.rewrite(document, style="replace").text.endswith("[Ines Varga] left.")


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"singletons": False}, ["Ines"]),
        ({"singletons": True}, ["Ines", "a pump"]),
        ({"min_mentions": 1, "type": "object"}, ["a pump"]),
        ({"min_mentions": 1, "type": ("person", "place"), "threshold": 0.5}, ["Ines"]),
    ],
)
def test_values_keep_their_python_types(resolver, options, names):
    assert [entity.name for entity in resolver.resolve(TEXT, **options).entities] == names


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"engine": "x"}, OptionError, "unknown engine.*pairwise"),
        ({"threshold": "high"}, OptionError, "threshold.*takes a number"),
        ({"treshold": 1}, TypeError, "unknown option 'treshold'.* threshold"),
        ({"names": "a.txt"}, TypeError, r"option of Resolver\(\)"),
        ({"style": "annotate"}, TypeError, "not of this call"),
    ],
)
def test_a_wrong_option_of_a_call(resolver, options, error, words):
    with pytest.raises(error, match=words):
        resolver.resolve(TEXT, **options)
    with pytest.raises(error, match=words):
        resolver.resolve_all([], **options)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"model": "absent.model"}, "absent.model"),
        ({"names": ["Ines"]}, "path of a file"),
        ({"threads": 0}, "threads"),
        ({"token": "t"}, "needs a url"),
    ],
)
def test_a_wrong_option_of_a_resolver(options, words):
    with pytest.raises(OptionError, match=words):
        Resolver(**options)


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (None, "not NoneType"),
        (b"Ines", "not bytes"),
        ({"txt": "Ines"}, "^the line has neither 'text'"),
        ({"text": "Ines", "chunks": [[0, 9]]}, "^.*'chunks'"),
        ({"text": "Ines", "extra": object()}, "type object"),
        ({"text": "Ines", "options": {"x": 1}}, "unknown option 'x'"),
        pytest.param("a" * 2_000_001, "see the option max_chars", id="too long"),
    ],
)
def test_a_bad_document_leaves_the_resolver_usable(resolver, document, words):
    with pytest.raises(DocumentError, match=words):
        resolver.rewrite(document)

    assert resolver.rewrite(TEXT).text.endswith("Ines left.")


def test_one_document_and_many_are_not_mistaken_for_each_other(resolver):
    with pytest.raises(TypeError, match="resolve_all"):
        resolver.resolve([TEXT])
    with pytest.raises(TypeError, match="not one str"):
        resolver.resolve_all(TEXT)
    with pytest.raises(TypeError, match="not a dict"):
        resolver.resolve_all({"text": TEXT})
