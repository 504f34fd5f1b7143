"""Sends a resolver's work to a server."""

import json
import threading
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from http.client import HTTPException
from urllib import request as http
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode

from referent._internal.backend import CLOSED, PLACE, Pending
from referent._internal.requests import PER_CALL, Request
from referent.errors import DocumentError, OptionError, ReferentError

DEFAULT_IN_HAND = 8
# The server has a time limit of its own. This one is for a server that has gone silent.
SECONDS_OF_SILENCE = 3600


class Remote:
    def __init__(self, url: str, token: str | None, options: Mapping[str, str]) -> None:
        if not url.startswith(("http://", "https://")):
            raise OptionError(f"the url must start with http:// or https://, and is {url!r}")
        self._url = url.rstrip("/")
        self._token = token
        self._options = dict(options)
        self._in_hand = int(self._options.pop("threads", DEFAULT_IN_HAND))
        self._closed = False
        if fixed := sorted(self._options.keys() - PER_CALL):
            raise OptionError(f"with a url, only the server can set {', '.join(fixed)}")

    def check(self, query: Mapping[str, str]) -> int:
        self.submit(Request("resolve", query, b"[]")).take()
        return self._in_hand

    def submit(self, request: Request) -> Pending:
        return self._start(request._replace(query={**self._options, **request.query}))

    def link(self, results: Iterable[bytes], earlier: bytes, query: Mapping[str, str]) -> bytes:
        body = b'{"documents":[%b],"entities":%b}' % (b",".join(results), earlier)
        # Without the resolver's options, whose confidence is that of rewriting.
        return self._start(Request("link", query, body)).take()

    def close(self) -> None:
        self._closed = True

    def _start(self, request: Request) -> Pending:
        if self._closed:
            raise ReferentError(CLOSED)
        pending = Pending()

        def exchange() -> None:
            try:
                pending.settle(self._post(request))
            except Exception as error:
                pending.settle(error)

        threading.Thread(target=exchange, name="referent", daemon=True).start()
        return pending

    def _post(self, request: Request) -> bytes:
        address = f"{self._url}/v1/{request.action}?{urlencode(request.query)}"
        post = http.Request(address, request.body, {"Content-Type": "application/json"})
        if self._token is not None:
            post.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with http.urlopen(post, timeout=SECONDS_OF_SILENCE) as response:
                return bytes(response.read())
        except HTTPError as refusal:
            with refusal:
                raise self._error_of(refusal) from None
        except (OSError, HTTPException) as error:
            cause = error.reason if isinstance(error, URLError) else error
            raise ReferentError(f"no answer from {self._url}: {cause}") from None

    def _error_of(self, refusal: HTTPError) -> ReferentError:
        try:
            cause = str(json.load(refusal)["error"])
        except (ValueError, KeyError, TypeError):
            return ReferentError(f"{self._url} answered {refusal.code} {refusal.reason}")
        if PLACE.match(cause) or refusal.code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return DocumentError(PLACE.sub("", cause))
        if refusal.code == HTTPStatus.BAD_REQUEST:
            return OptionError(cause)
        if refusal.code == HTTPStatus.UNAUTHORIZED:
            return ReferentError(f"{self._url} needs its token: pass Resolver(token=...)")
        return ReferentError(f"{self._url} answered {refusal.code}: {cause}")
