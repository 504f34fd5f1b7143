"""The commands and code that the docs show."""

import itertools
import re
import shutil
import sys

import pytest


def test_the_readmes_commands(shell, snippets, clone, tmp_path):
    (tmp_path / "examples").symlink_to(clone / "examples")
    (block,) = snippets("README.md", "sh")
    output = shell(block.replace("./referent", "referent"))

    assert "Charles Babbage showed Ada Lovelace" in output
    assert "<mark" in (tmp_path / "story.html").read_text("utf-8")


def test_the_readmes_java(shell, snippets, installed, tmp_path):
    (block,) = snippets("README.md", "java")
    (tmp_path / "Main.java").write_text(
        "import dev.referent.*; import dev.referent.core.*;"
        f"class Main {{ public static void main(String[] arguments) {{\n{block}}} }}"
    )

    assert "Ada admired Babbage's engine." in shell(
        f"java -cp '{installed}/lib/referent.jar' Main.java"
    )


@pytest.mark.parametrize("page", ["README.md", "python/README.md"])
def test_the_readmes_python(shell, snippets, page):
    (block,) = snippets(page, "python")

    assert "Ada admired Babbage's engine." in shell(f"'{sys.executable}' -", block)


def test_the_python_manual(shell, snippets, server):
    """Its blocks run as one program. A comment after a print is what that prints."""
    code = "".join(snippets("docs/python.md", "python")).replace("http://localhost:9000", server)
    printed = re.findall(r"print\(.*\)  # (.*)", code)

    assert shell(f"'{sys.executable}' -", code).splitlines() == printed


def test_the_guide_from_pre_labelling_to_a_model(shell, snippets, tmp_path):
    """The owner of these texts wants only people marked."""
    (tmp_path / "texts").mkdir()
    pairs = itertools.product(["Ines", "Clara", "Maria", "Anna", "Rosa"], ["pump", "van", "kiln"])
    for number, (name, thing) in enumerate(pairs):
        text = f"{name} fixed the {thing}. She sold it, and her boss thanked her."
        (tmp_path / f"texts/{number:02}.txt").write_text(text)
    (tmp_path / "new.txt").write_text("Julia fixed the pump. She sold it.")
    label, train, use = snippets("docs/own-corpus.md", "sh")

    shell(label)
    for path in (tmp_path / "labels").glob("*.ann"):
        lines = path.read_text().splitlines(keepends=True)
        people = {line.split()[0] for line in lines if "\tperson " in line}
        kept = [line for line in lines if set(re.findall(r"T\d+", line)) <= people]
        assert 0 < len(kept) < len(lines)
        path.write_text("".join(kept))
    shell(train)

    assert "[Julia]#0 fixed the pump. [She]#0 sold it." in shell(use)


def test_the_commands_for_ace_and_ontonotes(shell, snippets, clone, tmp_path):
    shutil.copytree(clone / "examples/corpora/ace", tmp_path / "ace2004")
    for split, names in {"train": "NEWS1", "dev": "NEWS2\nNEWS3", "test": "NEWS4"}.items():
        (tmp_path / f"{split}.txt").write_text(names)
    for split in ("train", "development", "test"):
        shutil.copytree(clone / "examples/corpora/ontonotes/train", tmp_path / "ontonotes" / split)
    ace, ontonotes = snippets("docs/papers.md", "sh")

    output = shell(ace)
    assert output.count("CoNLL") >= 2
    assert "Memorization" in output
    assert shell(ontonotes).count("MUC") == 2
