"""Builds the jar, and puts it in the wheel or the source archive."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Beside the package and not in it, so that an editable install finds the jar too.
FOLDER = "referent_jar"
FROM_THE_CLONE = [
    "target/launcher/referent.jar",
    "distribution/bin/jit.options",
    "LICENSE",
    "NOTICE",
]


class JarHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():
            files = list((root / FOLDER).iterdir())
        else:
            # The clone's command builds the jar whenever the sources have changed.
            subprocess.run(["sh", root.parent / "referent", "--version"], check=True)
            files = [root.parent / name for name in FROM_THE_CLONE]
        build_data["force_include"].update({str(file): f"{FOLDER}/{file.name}" for file in files})
