"""Tests of the product from outside. They need `mvn -Pspark install`, and the examples built."""

import os
import re
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def clone():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def installed(clone, tmp_path_factory):
    """The unpacked archive, far from the clone."""
    folder = tmp_path_factory.mktemp("some where")
    (archive,) = clone.glob("distribution/target/referent-*.zip")
    subprocess.run(["unzip", "-q", archive, "-d", folder], check=True)
    return folder / archive.stem


@pytest.fixture
def shell(installed, tmp_path):
    """Runs a script in an empty folder, with the archive's command on the PATH."""

    def run(script, stdin=""):
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", script],
            cwd=tmp_path,
            env=os.environ | {"PATH": f"{installed / 'bin'}:{os.environ['PATH']}"},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr[-4000:]
        return done.stdout

    return run


@pytest.fixture
def snippets(clone):
    """A page's fenced blocks in one language."""

    def read(page, language):
        found = re.findall(f"```{language}\n(.*?)```", (clone / page).read_text("utf-8"), re.DOTALL)
        assert found
        return found

    return read


@pytest.fixture(scope="session")
def server(installed):
    command = [installed / "bin/referent", "serve", "--port", "0", "--max-chars", "2000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stderr if "listening on" in line).split()[-1]
        finally:
            process.terminate()
