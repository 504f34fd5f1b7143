"""Keeps a backend busy with a bounded number of documents, and yields the replies in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

from referent._internal.backend import Backend, Pending, reply
from referent._internal.requests import Request
from referent.errors import DocumentError, OptionError

T = TypeVar("T")
Outcome: TypeAlias = bytes | DocumentError
BYTES_IN_HAND = 8_000_000


class _Window:
    """The documents in hand, the oldest first. Those that need no work wait their turn too."""

    def __init__(self, backend: Backend, most: int) -> None:
        self._backend = backend
        self._most = most
        self._entries: deque[tuple[Request, Pending] | Outcome] = deque()
        self._bytes = 0
        self._taken = 0

    def __len__(self) -> int:
        return len(self._entries)

    def add(self, work: Request | Outcome) -> None:
        if isinstance(work, Request):
            self._entries.append((work, self._backend.submit(work)))
            self._bytes += len(work.body)
        else:
            self._entries.append(work)

    def should_take(self) -> bool:
        if not self._entries:
            return False
        oldest = self._entries[0]
        is_ready = not isinstance(oldest, tuple) or oldest[1].is_ready()
        return is_ready or len(self) >= self._most or self._bytes >= BYTES_IN_HAND

    def take(self) -> Outcome:
        index, self._taken = self._taken, self._taken + 1
        entry = self._entries.popleft()
        if not isinstance(entry, tuple):
            return entry if isinstance(entry, bytes) else DocumentError(entry.cause, index)
        self._bytes -= len(entry[0].body)
        try:
            return reply(self._backend, *entry)
        except DocumentError as error:
            return DocumentError(error.cause, index)
        except OptionError as error:
            # The call's options have passed their check, so these are the document's own.
            return DocumentError(str(error), index)

    def cancel(self) -> None:
        # The newest first, so that a freed worker finds nothing more to start on.
        for entry in reversed(self._entries):
            if isinstance(entry, tuple):
                entry[1].cancel()


def in_order(
    backend: Backend, most: int, documents: Iterable[T], prepare: Callable[[T], Request | bytes]
) -> Generator[Outcome, None, None]:
    """`prepare` gives a document's request, or its result if it has one already."""
    window = _Window(backend, most)
    remaining = iter(documents)
    failure = None
    try:
        while True:
            try:
                document = next(remaining)
            except StopIteration:
                break
            except Exception as error:
                # The documents that were read before it still get their results.
                failure = error
                break
            try:
                window.add(prepare(document))
            except DocumentError as error:
                window.add(error)
            while window.should_take():
                yield window.take()
        while window:
            yield window.take()
    finally:
        window.cancel()
    if failure:
        raise failure
