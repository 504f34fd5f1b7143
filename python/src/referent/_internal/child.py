"""One Java process, and the pipes to it. PipeCommand.java is the other end."""

import itertools
import json
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from io import BufferedReader, BufferedWriter
from queue import SimpleQueue
from typing import cast

from referent._internal import java
from referent._internal.backend import CLOSED, PLACE, CrashError, Pending
from referent._internal.requests import Request
from referent.errors import DocumentError, OptionError, ReferentError

HEAD_OF_A_REPLY = re.compile(rb"(\d+) (ok|option|document) (\d+)\n")
OPENING = 0
SECONDS_TO_END = 5
LINES_OF_COMPLAINT = 20


class Child:
    """Only its own threads touch the pipes, so a KeyboardInterrupt cannot cut a message in two.

    Java ends when its standard input does, which is at the latest when this process dies.
    """

    def __init__(self, options: Mapping[str, str]) -> None:
        command = java.command(["pipe"])
        # In a group of its own, which Ctrl-C at the terminal does not reach.
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        else:
            flags = 0
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=java.environment(),
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise ReferentError(f"{java.NEEDED}, and {command[0]} cannot run: {error}") from None
        self._java = command[0]
        self._stdin = cast(BufferedWriter, self._process.stdin)
        self._stdout = cast(BufferedReader, self._process.stdout)
        self._stderr = cast(BufferedReader, self._process.stderr)
        self._ids = itertools.count(OPENING + 1)
        self._waiting: dict[int, Pending] = {}
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._complaints: deque[bytes] = deque(maxlen=LINES_OF_COMPLAINT)
        self._opened = False
        self.ending: ReferentError | None = None
        """Why it takes no more requests."""
        self._send(OPENING, Request("open", options, b""))
        self._listener = threading.Thread(target=self._listen, name="referent", daemon=True)
        self._listener.start()
        for work in (self._write, self._read):
            threading.Thread(target=work, name="referent", daemon=True).start()

    def submit(self, request: Request) -> Pending:
        number = next(self._ids)
        pending = self._waiting[number] = Pending(partial(self._cancel, number))
        # In this order, either the reader sees the request or this thread sees the ending.
        if self.ending is None:
            self._send(number, request)
        else:
            self._settle(number, self.ending)
        return pending

    def close(self) -> None:
        self.ending = ReferentError(CLOSED)
        self._outbox.put(None)
        try:
            self._process.wait(SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def dismiss(self) -> None:
        """Lets it end without waiting, as the garbage collector must on any thread."""
        self._outbox.put(None)

    def disown(self) -> None:
        """In a forked process, whose copies of the pipes would keep Java alive."""
        # Beneath the buffers, whose locks may be held by threads that the fork left behind.
        for pipe in (self._stdin, self._stdout, self._stderr):
            pipe.raw.close()
        self._process.returncode = 0
        self._end(CrashError("the process was forked"))

    def _send(self, number: int, request: Request) -> None:
        action, options, body = request
        head = {"id": number, "action": action, "options": options, "bytes": len(body)}
        self._outbox.put(json.dumps(head).encode() + b"\n" + body)

    def _cancel(self, number: int) -> None:
        if self._waiting.pop(number, None):
            self._send(number, Request("cancel", {}, b""))

    def _settle(self, number: int, outcome: bytes | Exception) -> None:
        if pending := self._waiting.pop(number, None):
            pending.settle(outcome)

    def _end(self, ending: ReferentError) -> None:
        self.ending = self.ending or ending
        for number in self._waiting.copy():
            self._settle(number, self.ending)

    def _write(self) -> None:
        # The reader reports the death of Java.
        with suppress(OSError), self._stdin as pipe:
            while (message := self._outbox.get()) is not None:
                pipe.write(message)
                if self._outbox.empty():
                    pipe.flush()

    def _listen(self) -> None:
        with self._stderr as pipe:
            for line in pipe:
                self._complaints.append(line)

    def _read(self) -> None:
        try:
            with self._stdout as pipe:
                for line in pipe:
                    if not (head := HEAD_OF_A_REPLY.fullmatch(line)):
                        # Java itself complains on standard output too.
                        self._complaints.append(line)
                    elif len(body := pipe.read(int(head[3]))) == int(head[3]) and pipe.read(1):
                        self._deliver(int(head[1]), head[2], body)
        finally:
            self.dismiss()
            self._end(self._cause_of_death())

    def _deliver(self, number: int, status: bytes, body: bytes) -> None:
        if number == OPENING:
            self._opened = True
            if status != b"ok":
                self._end(OptionError(body.decode()))
                self.dismiss()
        elif status == b"ok":
            self._settle(number, body)
        elif status == b"option":
            self._settle(number, OptionError(body.decode()))
        else:
            self._settle(number, DocumentError(PLACE.sub("", body.decode())))

    def _cause_of_death(self) -> ReferentError:
        status = self._process.wait()
        self._listener.join(SECONDS_TO_END)
        said = " ".join(b"".join(self._complaints.copy()).decode(errors="replace").split())
        detail = f"(status {status}{': ' if said else ''}{said})"
        if self._opened:
            return CrashError(f"Java ended while it worked on this {detail}")
        return ReferentError(f"{java.NEEDED}, and {self._java} could not start it {detail}")
