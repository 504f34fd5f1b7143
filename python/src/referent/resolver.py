"""The way in."""

import json
import os
import warnings
from collections.abc import Callable, Collection, Generator, Iterable, Mapping
from contextlib import closing
from typing import Any, Literal, Self, TypeVar, Unpack, overload

from referent._internal import decoding, linking, requests, streaming
from referent._internal.backend import Backend, reply
from referent._internal.local import Local
from referent._internal.progress import with_bar
from referent._internal.requests import Request
from referent.documents import Fields, ResolveKeywords, RewriteKeywords, Source
from referent.errors import DocumentError, OptionError, ReferentWarning
from referent.options import (
    FILE_OPTIONS,
    ModelOptions,
    ResolveOptions,
    ResolverOptions,
    RewriteOptions,
)
from referent.results import Resolution, Rewrite
from referent.table import EntityTable, LinkedEntity

T = TypeVar("T")
R = TypeVar("R", Resolution, Rewrite)
Linkable = Source | Resolution

_OPTIONS_OF: dict[str, Collection[str]] = {
    "resolve": ResolveOptions.__annotations__,
    "rewrite": RewriteOptions.__annotations__,
}


class Resolver:
    """Resolves and rewrites texts in one Java process, or on the server at `url`.

    Make one and share it between threads. Its options are the defaults of every call. `threads` is
    how many cores to use, by default all; or how many requests a server gets at once, by default 8.
    A pickled copy has the same options, and starts a process of its own when it is first used.
    """

    def __init__(
        self,
        *,
        url: str | None = None,
        token: str | None = None,
        threads: int | None = None,
        **options: Unpack[ResolverOptions],
    ) -> None:
        query = requests.query(options, requests.EVERY_OPTION)
        # A process that is started later may be in another folder.
        for name in query.keys() & FILE_OPTIONS:
            if not isinstance(options.get(name), str | os.PathLike):
                raise OptionError(f"{name} must be the path of a file")
            query[name] = os.path.abspath(query[name])
        if threads is not None:
            if not str(threads).isdecimal() or threads < 1:
                raise OptionError(f"threads must be a whole number from 1, and not {threads!r}")
            query["threads"] = str(threads)
        if token is not None and url is None:
            raise OptionError("a token needs a url")
        self.__setstate__((url, token, query))
        try:
            self._backend.check({})
        except BaseException:
            self.close()
            raise

    def __getstate__(self) -> tuple[str | None, str | None, dict[str, str]]:
        return self._settings

    def __setstate__(self, settings: tuple[str | None, str | None, dict[str, str]]) -> None:
        self._settings = url, token, query = settings
        if url is None:
            self._backend: Backend = Local(query)
        else:
            # Imported late, since HTTP and TLS would slow every start.
            from referent._internal.remote import Remote

            self._backend = Remote(url, token, query)

    def __repr__(self) -> str:
        url, _, query = self._settings
        shown = query if url is None else {"url": url} | query
        return f"Resolver({', '.join(f'{name}={value!r}' for name, value in shown.items())})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the Java process, and fails the calls under way in it. Results stay valid."""
        self._backend.close()

    def resolve(
        self, document: Source | None = None, /, **keywords: Unpack[ResolveKeywords]
    ) -> Resolution:
        """Finds the entities and quotations of a text, a `Document` or `messages`."""
        return _warned(decoding.resolution(self._ask("resolve", document, keywords)))

    def rewrite(
        self, document: Source | None = None, /, **keywords: Unpack[RewriteKeywords]
    ) -> Rewrite:
        """Replaces pronouns with names, where that is grammatical and sure enough."""
        return _warned(decoding.rewrite(self._ask("rewrite", document, keywords)))

    def render(
        self, document: Source | None = None, /, *, to: str, **keywords: Unpack[ResolveKeywords]
    ) -> str:
        """What `referent resolve --to` writes, such as `html`, `conll`, `cast` or `graphml`."""
        return self._ask("resolve", document, keywords, to=to).decode()

    @overload
    def resolve_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: Literal["raise"] = "raise",
        progress: bool | None = None,
        **options: Unpack[ResolveOptions],
    ) -> Generator[Resolution, None, None]: ...

    @overload
    def resolve_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: Literal["return"],
        progress: bool | None = None,
        **options: Unpack[ResolveOptions],
    ) -> Generator[Resolution | DocumentError, None, None]: ...

    def resolve_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: str = "raise",
        progress: bool | None = None,
        **options: Unpack[ResolveOptions],
    ) -> Generator[Resolution | DocumentError, None, None]:
        """Resolves on all cores, reads only a little ahead, and yields the results in order.

        With `errors="return"`, a document that fails yields its `DocumentError`, and the others go
        on. There is a progress bar at a terminal and in a notebook, unless `progress` decides.
        """
        return self._stream("resolve", decoding.resolution, documents, errors, progress, options)

    @overload
    def rewrite_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: Literal["raise"] = "raise",
        progress: bool | None = None,
        **options: Unpack[RewriteOptions],
    ) -> Generator[Rewrite, None, None]: ...

    @overload
    def rewrite_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: Literal["return"],
        progress: bool | None = None,
        **options: Unpack[RewriteOptions],
    ) -> Generator[Rewrite | DocumentError, None, None]: ...

    def rewrite_all(
        self,
        documents: Iterable[Source],
        /,
        *,
        errors: str = "raise",
        progress: bool | None = None,
        **options: Unpack[RewriteOptions],
    ) -> Generator[Rewrite | DocumentError, None, None]:
        """Rewrites many documents, as `resolve_all` resolves them."""
        return self._stream("rewrite", decoding.rewrite, documents, errors, progress, options)

    def link(
        self,
        documents: Iterable[Linkable] | Mapping[str, Linkable],
        /,
        *,
        extend: Iterable[LinkedEntity] = (),
        confidence: float | None = None,
        errors: Literal["raise", "warn"] = "raise",
        progress: bool | None = None,
        **options: Unpack[ModelOptions],
    ) -> EntityTable:
        """Makes one table of the named entities of texts, or of results made with `singletons`.

        A document goes by its key in a dict, else by its `doc_key`, else by its index. The rows of
        `extend`, an earlier table, keep their ids. No join is less likely than `confidence`.
        """
        _require_one_of(("raise", "warn"), errors)
        query = requests.query(options, ModelOptions.__annotations__) | {"singletons": "true"}
        joining = requests.query({"confidence": confidence}, requests.PER_CALL)
        in_hand = self._backend.check(query | joining)
        collection = linking.Collection(_several(documents), query)
        outcomes = streaming.in_order(
            self._backend, in_hand, collection.keyed(), collection.prepare
        )
        with closing(outcomes):
            lines = collection.lines(with_bar(outcomes, documents, progress), errors)
            rows = self._backend.link(lines, requests.to_json(list(extend)), joining)
        return EntityTable.from_rows(json.loads(rows))

    def _ask(
        self, action: str, document: Source | None, keywords: Mapping[str, Any], **more: str
    ) -> bytes:
        if isinstance(document, Iterable) and not isinstance(document, str | bytes | Mapping):
            raise TypeError(f"give several documents to {action}_all(), and a chat as messages=")
        options = dict(keywords)
        given = {name: options.pop(name) for name in Fields.__annotations__ if name in options}
        query = requests.query(options, _OPTIONS_OF[action]) | more
        fields = given if document is None and given else requests.fields_of(document) | given
        return reply(self._backend, requests.for_document(action, fields, query))

    def _stream(
        self,
        action: str,
        decode: Callable[[bytes], R],
        documents: Iterable[Source],
        errors: str,
        progress: bool | None,
        options: Mapping[str, Any],
    ) -> Generator[R | DocumentError, None, None]:
        """Checks its arguments at once, which a generator would leave until its first result."""
        _require_one_of(("raise", "return"), errors)
        if isinstance(_several(documents), Mapping):
            raise TypeError("give a list or an iterator of documents, and not a dict")
        query = requests.query(options, _OPTIONS_OF[action])
        in_hand = self._backend.check(query)

        def prepare(document: Source) -> Request:
            return requests.for_document(action, requests.fields_of(document), query)

        def results() -> Generator[R | DocumentError, None, None]:
            with closing(
                streaming.in_order(self._backend, in_hand, documents, prepare)
            ) as outcomes:
                for outcome in with_bar(outcomes, documents, progress):
                    if isinstance(outcome, bytes):
                        yield _warned(decode(outcome))
                    elif errors == "raise":
                        raise outcome
                    else:
                        yield outcome

        return results()


def _several(documents: T) -> T:
    if isinstance(documents, str | bytes) or not isinstance(documents, Iterable):
        raise TypeError(f"give several documents, and not one {type(documents).__name__}")
    return documents


def _require_one_of(choices: tuple[str, str], errors: str) -> None:
    if errors not in choices:
        raise OptionError(f"errors is {choices[0]!r} or {choices[1]!r}, and not {errors!r}")


def _warned(result: R) -> R:
    for warning in (result if isinstance(result, Resolution) else result.resolution).warnings:
        warnings.warn(warning, ReferentWarning, stacklevel=3)
    return result
