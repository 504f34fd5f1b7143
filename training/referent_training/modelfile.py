"""Referent's model file, as docs/models.md lays it out and Java's `ModelFile` reads it."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy
from numpy.typing import NDArray

from .corpus import TrainingError

_MAGIC = b"REFERENT"
_FORMAT_VERSION = 1
_HEADER = struct.Struct(">8siiI")


class Writer:
    def __init__(self) -> None:
        self.data = bytearray()

    def integer(self, value: int) -> None:
        self.data += struct.pack(">I", value)

    def blob(self, value: bytes | bytearray) -> None:
        self.integer(len(value))
        self.data += value

    def strings(self, values: list[str]) -> None:
        self.integer(len(values))
        for value in values:
            self.blob(value.encode())

    def integers(self, values: list[int]) -> None:
        self.integer(len(values))
        self.data += numpy.array(values, ">i4").tobytes()

    def floats(self, values: NDArray[numpy.float32]) -> None:
        self.integer(values.size)
        self.data += values.astype(">f4").tobytes()


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._position = 0

    def integer(self) -> int:
        return int.from_bytes(self._take(4), "big")

    def blob(self) -> bytes:
        return self._take(self.integer())

    def strings(self) -> list[str]:
        return [self.blob().decode() for _ in range(self.integer())]

    def integers(self) -> list[int]:
        return [int(each) for each in numpy.frombuffer(self._take(4 * self.integer()), ">i4")]

    def floats(self) -> NDArray[numpy.float32]:
        return numpy.frombuffer(self._take(4 * self.integer()), ">f4").astype(numpy.float32)

    def _take(self, count: int) -> bytes:
        self._position += count
        return self._data[self._position - count : self._position]


@dataclass
class Provenance:
    engine: str
    language: str
    scheme: str
    recipe: str
    features: list[str]
    corpora: list[str]
    settings: dict[str, str]


def read(path: Path) -> tuple[Provenance, bytes]:
    data = path.read_bytes()
    if len(data) < _HEADER.size or not data.startswith(_MAGIC):
        raise TrainingError(f"{path}: not a Referent model")
    _, version, _, checksum = _HEADER.unpack_from(data)
    if version > _FORMAT_VERSION:
        raise TrainingError(f"{path}: the model has format {version}; upgrade Referent")
    if zlib.crc32(data[_HEADER.size :]) != checksum:
        raise TrainingError(f"{path}: the model is damaged or cut off")
    body = Reader(zlib.decompress(data[_HEADER.size :]))
    engine, language, scheme, recipe = body.strings()
    features, corpora = body.strings(), body.strings()
    settings = dict(zip(body.strings(), body.strings(), strict=True))
    return Provenance(engine, language, scheme, recipe, features, corpora, settings), body.blob()


def write(path: Path, provenance: Provenance, payload: bytes) -> None:
    """Writes the whole file, or leaves the path as it was."""
    body = Writer()
    body.strings([provenance.engine, provenance.language, provenance.scheme, provenance.recipe])
    body.strings(provenance.features)
    body.strings(provenance.corpora)
    body.strings(list(provenance.settings))
    body.strings(list(provenance.settings.values()))
    body.blob(payload)
    packed = zlib.compress(body.data)
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(
        _HEADER.pack(_MAGIC, _FORMAT_VERSION, len(packed), zlib.crc32(packed)) + packed
    )
    draft.replace(path)
