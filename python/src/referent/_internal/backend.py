"""What a resolver needs of whatever does its work: a child process, or a server."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Protocol

from referent._internal.requests import Request
from referent.errors import DocumentError, ReferentError

CLOSED = "the resolver is closed"
# Java starts a document's fault with the document's place in the request.
PLACE = re.compile(r"^body:\d+: ")
# On Windows, Ctrl-C does not break into a wait without a limit.
SECONDS_PER_WAIT = 0.25


class Pending:
    """A reply to come. Unlike a Future, it has no lock that a KeyboardInterrupt can leave held."""

    def __init__(self, cancel: Callable[[], None] = lambda: None) -> None:
        self.cancel = cancel
        self._outcome: SimpleQueue[bytes | Exception] = SimpleQueue()

    def settle(self, outcome: bytes | Exception) -> None:
        self._outcome.put(outcome)

    def is_ready(self) -> bool:
        return not self._outcome.empty()

    def take(self) -> bytes:
        """Waits, and can be called once."""
        outcome = None
        try:
            while outcome is None:
                with suppress(Empty):
                    outcome = self._outcome.get(timeout=SECONDS_PER_WAIT)
        finally:
            if outcome is None:
                self.cancel()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class CrashError(ReferentError):
    """The child process ended before it answered."""


class Backend(Protocol):
    """Safe on any thread, and in a forked process."""

    def check(self, query: Mapping[str, str]) -> int:
        """Checks all the options, and returns how many requests to keep in hand."""

    def submit(self, request: Request) -> Pending: ...

    def link(self, results: Iterable[bytes], earlier: bytes, query: Mapping[str, str]) -> bytes:
        """Takes lines of JSON and a JSON list of rows, and returns another such list."""

    def close(self) -> None: ...


def reply(backend: Backend, request: Request, pending: Pending | None = None) -> bytes:
    """After a crash the request is sent once more, since another may have been the cause."""
    try:
        return (pending or backend.submit(request)).take()
    except CrashError:
        pass
    try:
        return backend.submit(request).take()
    except CrashError as error:
        raise DocumentError(str(error)) from None
