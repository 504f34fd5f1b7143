"""How Java is started. It follows the launcher, distribution/bin/referent."""

import os
import re
import shutil
from importlib.util import find_spec

from referent.errors import ReferentError

NEEDED = "Referent needs Java 17 or later"


def command(arguments: list[str], *flags: str) -> list[str]:
    folder = _bundled()
    jar = os.environ.get("REFERENT_JAR") or os.path.join(folder, "referent.jar")
    archive = os.path.splitext(jar)[0] + ".jsa"
    own_flags = os.environ.get("JAVA_OPTS", "")
    implied_flags = [os.environ.get(name, "") for name in ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")]
    has_collector = re.search(r"\+Use\w+GC", " ".join([own_flags, *implied_flags]))
    return [
        _java(),
        # Java's log would go to standard output.
        "-Xlog:disable",
        *([] if has_collector else ["-XX:+UseSerialGC"]),
        "@" + os.path.join(folder, "jit.options"),
        *([f"-XX:SharedArchiveFile={archive}"] if os.path.exists(archive) else []),
        *flags,
        *own_flags.split(),
        "-jar",
        jar,
        *arguments,
    ]


def environment() -> dict[str, str]:
    """In the C locale, Java 17 cannot open a file whose name is not ASCII."""
    variables = dict(os.environ)
    locale = variables.get("LC_ALL") or variables.get("LC_CTYPE") or variables.get("LANG") or "C"
    if locale in ("C", "POSIX"):
        variables["LC_ALL"] = "C.UTF-8"
    return variables


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    if java is None:
        raise ReferentError(
            f"{NEEDED}, and JAVA_HOME is {home}, which has no bin/java"
            if home
            else f"{NEEDED}: install it, and put java on the PATH or set JAVA_HOME"
        )
    return java


def _bundled() -> str:
    spec = find_spec("referent_jar")
    if spec is None or not spec.submodule_search_locations:
        raise ReferentError("Referent's jar is missing: install the package with pip")
    return next(iter(spec.submodule_search_locations))
