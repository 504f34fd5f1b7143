"""From what `link` is given to the lines of results that the linker reads."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from referent._internal import requests
from referent._internal.requests import Request
from referent._internal.streaming import Outcome
from referent.errors import ReferentWarning
from referent.results import Resolution


class Collection:
    def __init__(self, documents: Iterable[Any], query: Mapping[str, str]) -> None:
        self._documents = documents
        self._query = query
        self._has_results = False
        self._has_singleton = False

    def keyed(self) -> Iterable[tuple[object, object]]:
        documents = self._documents
        return documents.items() if isinstance(documents, Mapping) else enumerate(documents)

    def prepare(self, keyed: tuple[object, object]) -> Request | bytes:
        key, given = keyed
        fields = given.to_dict() if isinstance(given, Resolution) else requests.fields_of(given)
        if isinstance(self._documents, Mapping) or fields.get("doc_key") is None:
            fields["doc_key"] = str(key)
        if "offset_unit" not in fields or not isinstance(fields.get("entities"), list):
            return requests.for_document("resolve", fields, self._query)
        self._has_results = True
        self._has_singleton |= any(len(each) == 1 for each in fields.get("predicted_clusters", ()))
        fields.pop("warnings", None)
        return requests.to_json(fields)

    def lines(self, outcomes: Iterable[Outcome], errors: str) -> Iterator[bytes]:
        for outcome in outcomes:
            if isinstance(outcome, bytes):
                for warning in json.loads(outcome).get("warnings", ()):
                    _warn(warning)
                yield outcome.rstrip()
            elif errors == "raise":
                raise outcome
            else:
                _warn(str(outcome))
        if self._has_results and not self._has_singleton:
            _warn("the results lack the names that a document uses once; pass singletons=True")


def _warn(message: str) -> None:
    warnings.warn(message, ReferentWarning, stacklevel=2)
