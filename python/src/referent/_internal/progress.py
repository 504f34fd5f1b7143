"""The progress bar."""

import sys
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

T = TypeVar("T")
# So that a short call leaves no bar behind.
SECONDS_BEFORE_AN_UNASKED_BAR = 1


def with_bar(results: Iterator[T], documents: Iterable[object], wanted: bool | None) -> Iterable[T]:
    """Unless told, there is a bar at a terminal and in a notebook."""
    if not (_is_watched() if wanted is None else wanted):
        return results
    # Imported late, since that takes as long as the rest of the package.
    from tqdm import tqdm

    return tqdm(
        results,
        total=len(documents) if isinstance(documents, Sized) else None,
        unit=" documents",
        delay=0 if wanted else SECONDS_BEFORE_AN_UNASKED_BAR,
    )


def _is_watched() -> bool:
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
