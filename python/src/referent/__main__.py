"""The referent command."""

import os
import subprocess
import sys

from referent._internal import java
from referent.errors import ReferentError


def main() -> None:
    # Java cannot tell whether standard error is a terminal.
    interactive = "true" if os.isatty(0) and os.isatty(2) else "false"
    try:
        command = java.command(sys.argv[1:], f"-Dreferent.interactive={interactive}")
    except ReferentError as error:
        sys.exit(f"referent: {error}")
    if sys.platform == "win32":
        # There, exec would hand the prompt back while Java still runs.
        sys.exit(subprocess.call(command))
    os.execve(command[0], command, java.environment())


if __name__ == "__main__":
    main()
