"""What runs in Spark's Python workers. Each keeps its resolvers for all its tasks."""

import json
from collections.abc import Mapping
from contextlib import closing
from functools import cache
from typing import Any

from pyspark.sql import Row

from referent._internal import requests
from referent._internal.backend import reply
from referent._internal.local import Local
from referent.errors import DocumentError


class Work:
    def __init__(self, action: str, options: Mapping[str, Any]) -> None:
        """Checks the options on the driver, before any task starts."""
        query = requests.query(options, requests.EVERY_OPTION)
        self._action = action
        self._query = {name: query.pop(name) for name in query.keys() & requests.PER_CALL}
        self._fixed = frozenset(query.items())
        with closing(Local(query)) as backend:
            backend.check(self._query)

    def line(self, document: object) -> str:
        """The line that the command would write, or else only an `error`."""
        try:
            fields = requests.fields_of(_plain(document))
            request = requests.for_document(self._action, fields, self._query)
            return reply(_backend(self._fixed), request).decode()
        except DocumentError as error:
            return json.dumps({"error": error.cause})

    def fields(self, document: object) -> dict[str, Any]:
        return dict(json.loads(self.line(document)))


@cache
def _backend(fixed: frozenset[tuple[str, str]]) -> Local:
    # Spark gives each core a worker of its own.
    return Local({**dict(fixed), "threads": "1"})


def _plain(value: object) -> object:
    """A null is a field that is left out, and binary text is UTF-8."""
    if isinstance(value, Row):
        return {name: _plain(each) for name, each in value.asDict().items() if each is not None}
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, bytes | bytearray):
        try:
            return value.decode()
        except UnicodeDecodeError:
            raise DocumentError("the row holds bytes that are not UTF-8") from None
    return value
