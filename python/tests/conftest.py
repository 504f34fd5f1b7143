"""These test the installed package: run `pip install ./python` after each change."""

import subprocess
import sys
from pathlib import Path

import pytest

from referent import Resolver


@pytest.fixture(scope="session")
def resolver():
    with Resolver(engine="pairwise", threads=2, max_chars=2_000_000) as shared:
        yield shared


@pytest.fixture(scope="session")
def command(tmp_path_factory):
    """Runs the installed command outside the clone."""
    folder = tmp_path_factory.mktemp("elsewhere")

    def run(*arguments, stdin="", **settings):
        program = [Path(sys.executable).with_name("referent"), *arguments]
        settings |= {"input": stdin, "cwd": folder, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(program, **settings)

    return run
