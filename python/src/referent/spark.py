"""PySpark functions. They need the extra `spark`, and this package on every executor."""

import json
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, Unpack

from pyspark.sql import Column, DataFrame, Row, SparkSession, functions

from referent._internal import requests, spark_schemas
from referent._internal.local import Local
from referent._internal.spark_worker import Work
from referent.documents import Document
from referent.errors import ReferentError, ReferentWarning
from referent.options import ResolverOptions
from referent.table import LinkedEntity

if TYPE_CHECKING:
    from pyspark.sql._typing import UserDefinedFunctionLike


def resolve(document: Column | str, **options: Unpack[ResolverOptions]) -> Column:
    """From a column of texts, or of structs with a `Document`'s fields, to a struct of results.

    A row that fails has its cause in the field `error`, and nulls in the others.
    """
    return _function("resolve", options)(document)


def rewrite(document: Column | str, **options: Unpack[ResolverOptions]) -> Column:
    """As `resolve`, with the rewritten text and its edits too."""
    return _function("rewrite", options)(document)


def register(spark: SparkSession, **options: Unpack[ResolverOptions]) -> None:
    """Defines `referent_resolve(text)` and `referent_rewrite(text)` for SQL."""
    for action in spark_schemas.OF_ACTION:
        spark.udf.register(f"referent_{action}", _function(action, options))


def link(
    documents: DataFrame, *, extend: Iterable[LinkedEntity] = (), **options: Unpack[ResolverOptions]
) -> DataFrame:
    """One row for each named entity, from rows with a `doc_key` and a `Document`'s fields.

    The executors resolve the rows, and the driver links them at once, as `Resolver.link` does.
    A row that fails is passed over with a warning.
    """
    if "doc_key" not in documents.columns:
        raise ReferentError(f"linking needs a column 'doc_key', and has {documents.columns}")
    fields = functions.struct(*(c for c in documents.columns if c in Document.__annotations__))
    line = functions.udf(Work("resolve", {**options, "singletons": True}).line, useArrow=False)
    results = documents.select("doc_key", line(fields)).persist()
    joining = requests.query({"confidence": options.get("confidence")}, requests.PER_CALL)
    try:
        # The driver asks for one partition at a time, so all are made first, side by side.
        results.count()
        with closing(Local({})) as linker:
            lines = _succeeded(results.toLocalIterator())
            table = linker.link(lines, requests.to_json(list(extend)), joining)
    finally:
        results.unpersist()
    return documents.sparkSession.createDataFrame(json.loads(table), spark_schemas.LINKED)


def _succeeded(results: Iterable[Row]) -> Iterator[bytes]:
    for key, line in results:
        if error := json.loads(line).get("error"):
            warnings.warn(f"{key}: {error}", ReferentWarning, stacklevel=2)
        else:
            yield line.rstrip().encode()


def _function(action: str, options: Mapping[str, Any]) -> "UserDefinedFunctionLike":
    work = Work(action, options)
    function = functions.udf(work.fields, spark_schemas.OF_ACTION[action], useArrow=False)
    # Otherwise Spark may copy the call into each use of its result, and so run it again.
    return function.asNondeterministic()
