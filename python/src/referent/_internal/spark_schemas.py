"""The fields of results as Spark types. They are those of the Spark jar, with chats added."""

from pyspark.sql.types import (
    ArrayType,
    DataType,
    DoubleType,
    IntegerType,
    StringType,
    StructField,
    StructType,
)


def _struct(**fields: DataType) -> StructType:
    return StructType([StructField(name, kind) for name, kind in fields.items()])


def _structs(**fields: DataType) -> ArrayType:
    return ArrayType(_struct(**fields))


_INT, _TEXT, _CHANCE = IntegerType(), StringType(), DoubleType()
_INTS, _TEXTS = ArrayType(_INT), ArrayType(_TEXT)
_PLACE = {"start": _INT, "end": _INT}
_RESOLVED = {
    "lang": _TEXT,
    "offset_unit": _TEXT,
    "predicted_clusters": ArrayType(ArrayType(_INTS)),
    "entities": _structs(
        id=_INT,
        known_id=_TEXT,
        name=_TEXT,
        aliases=_TEXTS,
        type=_TEXT,
        subtype=_TEXT,
        gender=_TEXT,
        number=_TEXT,
        members=_INTS,
        mentions=_structs(
            text=_TEXT, **_PLACE, head=_INTS, kind=_TEXT, antecedent=_INTS, probability=_CHANCE
        ),
    ),
    "quotations": _structs(**_PLACE, speaker=_INT, addressee=_INT, probability=_CHANCE),
    "dropped": _structs(at=_INT, entity=_INT, probability=_CHANCE),
}
_REWRITTEN = {
    "rewritten": _TEXT,
    "edits": _structs(**_PLACE, replacement=_TEXT, entity=_INT, confidence=_CHANCE),
    "rewritten_chunks": _TEXTS,
    "unresolved": _structs(**_PLACE, candidates=_structs(entity=_INT, probability=_CHANCE)),
    "chunk_entities": ArrayType(_INTS),
    "rewritten_messages": _structs(role=_TEXT, name=_TEXT, content=_TEXT),
}

OF_ACTION = {
    "resolve": _struct(**_RESOLVED, warnings=_TEXTS, error=_TEXT),
    "rewrite": _struct(**_RESOLVED, **_REWRITTEN, warnings=_TEXTS, error=_TEXT),
}
LINKED = _struct(
    id=_TEXT,
    name=_TEXT,
    aliases=_TEXTS,
    type=_TEXT,
    documents=_structs(doc_key=_TEXT, spans=ArrayType(_INTS), confidence=_CHANCE),
    context=_TEXTS,
)
