import subprocess
import sys
from importlib import metadata


def test_the_command(command):
    assert command("--version").stdout == f"referent {metadata.version('referent-coref')}\n"
    assert command("resolve", "--no-such-flag").returncode == 2


def test_the_wheel_holds_the_jar_the_licences_and_the_types():
    names = {file.name for file in metadata.files("referent-coref")}

    assert names >= {"referent.jar", "LICENSE", "NOTICE", "py.typed"}


def test_no_library_is_imported_until_it_is_used():
    code = "import sys, referent; print(*sys.modules)"
    imported = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())

    assert "referent.resolver" in imported
    assert not imported & {"spacy", "langchain_core", "llama_index", "pyspark", "progressbar"}
