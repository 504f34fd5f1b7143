"""The progress bar."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

T = TypeVar("T")
# So that a short call leaves no bar behind.
SECONDS_BEFORE_AN_UNASKED_BAR = 1


def with_bar(results: Iterator[T], documents: Iterable[object], wanted: bool | None) -> Iterator[T]:
    """Unless told, there is a bar at a terminal and in a notebook."""
    if not (_is_watched() if wanted is None else wanted):
        yield from results
        return
    # Imported late, since that takes as long as the rest of the package.
    from progressbar import ProgressBar, UnknownLength

    due = time.monotonic() + (0 if wanted else SECONDS_BEFORE_AN_UNASKED_BAR)
    total = len(documents) if isinstance(documents, Sized) else UnknownLength
    bar = ProgressBar(max_value=total, max_error=False, fd=sys.stderr)
    shown = False
    try:
        for done, result in enumerate(results, 1):
            if shown := time.monotonic() >= due:
                bar.update(done, force=done == total)
            yield result
    finally:
        if shown:
            bar.finish(dirty=True)


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
