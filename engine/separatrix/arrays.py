"""NumPy arrays as fields of settings and replies: nested lists by default, base64 when packed."""

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal, Self

import numpy as np
import pybase64
from numpy.typing import NDArray
from pydantic import Field, PlainSerializer, PlainValidator
from typing_extensions import TypedDict

from separatrix import limits
from separatrix.settings import Settings

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


class Packed(Settings):
    """An array as base64 of little-endian floats, last index fastest."""

    shape: Annotated[list[Annotated[int, Field(ge=0, le=limits.CELLS)]], Field(max_length=4)]
    data: str
    bits: Literal[32, 64] = 64

    @classmethod
    def of(cls, array: NDArray[Any]) -> Self:
        return cls(shape=list(array.shape), data=pybase64.b64encode_as_string(np.ascontiguousarray(array, "<f8").data))

    def unpacked(self) -> Floats:
        raw = pybase64.b64decode(self.data, validate=True)
        size = self.bits // 8
        if len(raw) != size * math.prod(self.shape):
            raise ValueError(f"{len(raw)} bytes do not fill the shape {self.shape} with {size}-byte floats")
        return np.frombuffer(raw, f"<f{size}").reshape(self.shape).astype(np.float64, copy=False)


class Packable(Settings):
    """A request whose reply has a row of numbers for each row sent."""

    encoding: Literal["list", "packed"] = "list"
    """`packed` gives the reply's rows as base64 of doubles, which is many times quicker for thousands of them."""

    def encoded(self, rows: Floats) -> list[Any] | Packed:
        return Packed.of(rows) if self.encoding == "packed" else defined(rows)


Rows = list[list[float | None]] | Packed


@contextmanager
def collector_paused() -> Iterator[None]:
    """Rows of numbers hold no cycles, and looking for them as the rows are made can triple the time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@collector_paused()
def defined(values: Floats) -> list[Any]:
    """As lists, with None for what is undefined or has overflowed."""
    finite = np.isfinite(values)
    return (values if finite.all() else np.where(finite, values, np.array(None))).tolist()


class Bytes(TypedDict):
    """An array as base64 of one byte a value, last index fastest: 0 stands for `min`, 255 for `max`."""

    shape: list[int]
    min: float
    max: float
    data: str


Encoding = Literal["list", "uint8"]


def to_bytes(array: NDArray[Any], low: float, high: float, shades: int = 256) -> Bytes:
    levels = np.subtract(array, low, dtype=np.float64)
    levels *= (shades - 1) / (high - low) if high > low else 0
    levels += 0.5
    if shades < 256:
        levels = np.floor(levels) * (255 / (shades - 1)) + 0.5
    data = pybase64.b64encode_as_string(levels.astype(np.uint8).tobytes())
    return {"shape": list(array.shape), "min": low, "max": high, "data": data}


def blocks(count: int, numbers_each: int, budget: int = 120_000) -> list[slice]:
    """Cut `count` items into runs of about `budget` numbers, which stay in the processor's cache."""
    size = max(1, budget // max(1, numbers_each))
    return [slice(start, start + size) for start in range(0, count, size)]


def _numbers(value: Any) -> Floats:
    if isinstance(value, dict):
        array = Packed.model_validate(value).unpacked()
    else:
        try:
            array = np.asarray(value, dtype=np.float64)
        except (ValueError, TypeError, OverflowError):
            raise ValueError(_first_fault(value)) from None
    if array.ndim == 0 or len(array) == 0:
        raise ValueError("there are no rows; send a list with one entry a row")
    if len(array) > limits.ROWS or array.size > limits.CELLS:
        raise ValueError(f"the limits are {limits.ROWS:,} rows and {limits.CELLS:,} numbers")
    if array.size and not -limits.MAGNITUDE <= array.min() <= array.max() <= limits.MAGNITUDE:
        row = np.argwhere(~(np.abs(array) <= limits.MAGNITUDE))[0, 0]
        raise ValueError(f"row {row} holds a value that is missing, not finite or past {limits.MAGNITUDE:g}")
    return array


def _first_fault(rows: Any) -> str:
    """Say which row keeps `rows` from being a rectangle of numbers."""
    for index, row in enumerate(rows if isinstance(rows, list | tuple) else []):
        try:
            width = np.asarray(row, dtype=np.float64).size
        except (ValueError, TypeError, OverflowError):
            return f"row {index} holds something that is not a number"
        if width != np.size(rows[0]):
            return f"row {index} has {width} values but row 0 has {np.size(rows[0])}"
    return "send a list of rows of numbers"


def _vector(value: Any) -> Floats:
    array = _numbers(value)
    if array.ndim != 1:
        raise ValueError("send a flat list of numbers")
    return array


def _matrix(value: Any) -> Floats:
    array = _numbers(value)
    if array.ndim > 2 or array.size == 0:
        raise ValueError("send a list of rows, each a list of one or more numbers")
    return array.reshape(len(array), -1)


def _as_lists(json_type: Any) -> PlainSerializer:
    return PlainSerializer(lambda array: array.tolist(), return_type=json_type, when_used="json")


Vector = Annotated[Floats, PlainValidator(_vector, json_schema_input_type=list[float] | Packed), _as_lists(list[float])]
Matrix = Annotated[
    Floats,
    PlainValidator(_matrix, json_schema_input_type=list[list[float]] | list[float] | Packed),
    _as_lists(list[list[float]]),
]
"""Rows of numbers. A flat list is one column."""


# glibc returns freed blocks to the system until it has freed one this large, and every training step would
# then pay for fresh pages. The block is never touched, so it costs no memory; it halves the time of a large fit.
np.empty(3_000_000)
