"""Keeps one child process for a resolver, and starts another after a crash or a fork."""

import os
import sys
import threading
import weakref
from collections.abc import Iterable, Mapping

from referent._internal.backend import CLOSED, Pending, reply
from referent._internal.child import Child
from referent._internal.requests import Request, to_json
from referent.errors import ReferentError

IN_HAND_PER_THREAD = 16

# Held across a fork too, so that the new process knows of every pipe that it inherits.
_starting = threading.RLock()
_children: weakref.WeakSet[Child] = weakref.WeakSet()


def _after_fork() -> None:
    global _starting
    _starting = threading.RLock()
    for child in _children:
        child.disown()
    _children.clear()


if sys.platform != "win32":
    os.register_at_fork(
        before=lambda: _starting.acquire(),
        after_in_parent=lambda: _starting.release(),
        after_in_child=_after_fork,
    )


class Local:
    def __init__(self, options: Mapping[str, str]) -> None:
        self._options = options
        self._child: Child | None = None
        self._closed = False

    def check(self, query: Mapping[str, str]) -> int:
        return IN_HAND_PER_THREAD * int(reply(self, Request("check", query, b"")))

    def submit(self, request: Request) -> Pending:
        with _starting:
            if self._closed:
                raise ReferentError(CLOSED)
            if self._child is None or self._child.ending:
                self._child = Child(self._options)
                _children.add(self._child)
                weakref.finalize(self, self._child.dismiss)
            child = self._child
        return child.submit(request)

    def link(self, results: Iterable[bytes], earlier: bytes, query: Mapping[str, str]) -> bytes:
        # Imported late, since it would slow every start.
        import tempfile

        with tempfile.TemporaryDirectory(prefix="referent-") as folder:
            path = os.path.join(folder, "results.jsonl")
            with open(path, "wb") as file:
                file.writelines(line + b"\n" for line in results)
            body = b'{"file":%b,"entities":%b}' % (to_json(path), earlier)
            return reply(self, Request("link", query, body))

    def close(self) -> None:
        with _starting:
            self._closed = True
            child, self._child = self._child, None
        if child:
            child.close()
