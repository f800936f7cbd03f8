"""A table: named columns of numbers or text, with gaps."""

import math
from os import PathLike
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, model_validator

from separatrix import limits
from separatrix.arrays import Packed
from separatrix.settings import InputError, Name, Settings

Cells = list[float | None] | list[str | None]


def _cells(values: Any, info: ValidationInfo) -> NDArray[Any]:
    if isinstance(values, dict):
        values = Packed.model_validate(values).unpacked()
    if not isinstance(values, list | np.ndarray) or not 0 < len(values) <= limits.ROWS:
        raise ValueError(f"send a list of 1 to {limits.ROWS:,} values")
    if info.data.get("type") == "text":
        if not set(map(type, values)) <= {str, type(None)}:
            raise ValueError("a text column holds only text and nulls")
        return np.array(values, dtype=object)
    try:
        numbers = np.asarray(values, dtype=np.float64)
    except (ValueError, TypeError, OverflowError):
        raise ValueError("a number column holds only numbers and nulls") from None
    if numbers.ndim != 1 or (np.abs(numbers) > limits.MAGNITUDE).any():
        raise ValueError(f"a number column is a flat list of numbers up to {limits.MAGNITUDE:g}")
    return numbers


def _listed(values: NDArray[Any]) -> Any:
    if values.dtype == object or not np.isnan(values).any():
        return values.tolist()
    return [None if math.isnan(value) else value for value in values.tolist()]


class Column(Settings):
    name: Name
    type: Literal["number", "text"]
    values: Annotated[
        NDArray[Any],
        PlainValidator(_cells, json_schema_input_type=Cells | Packed),
        PlainSerializer(_listed, return_type=Any, when_used="json"),
    ]
    """A missing cell is null; NaN in packed numbers, and in Python."""

    @property
    def missing(self) -> NDArray[np.bool_]:
        return np.isnan(self.values) if self.type == "number" else np.equal(self.values, np.array(None))

    def as_labels(self) -> list[Any]:
        """Each value as the name of a class: whole numbers stay numbers, and all else is text."""
        if self.type == "text":
            return self.values.tolist()
        present = self.values[~self.missing]
        name = int if ((present == present.round()) & (np.abs(present) < 2**53)).all() else "{:.15g}".format
        distinct, places = np.unique(self.values, return_inverse=True)
        names = [None if math.isnan(value) else name(value) for value in distinct.tolist()]
        return np.array(names, dtype=object)[places].tolist()


class Problem(Settings):
    """A cell that keeps a column of numbers from being read as one."""

    row: int
    column: Name
    value: str


class Table(Settings):
    """As /tables returns it. Also taken: `{"mass": [4.1, 22]}`, or a list of rows such as `{"mass": 4.1}`."""

    columns: Annotated[list[Column], Field(min_length=1, max_length=limits.COLUMNS)]
    row_names: list[str] | None = None
    """From a first column with no name, unless it only counts the rows. They are never an input."""
    notes: list[str] = []
    """All that was skipped or assumed in reading it."""
    problems: list[Problem] = []
    other_sheets: list[str] = []
    """Those of a workbook that were left out."""

    @model_validator(mode="before")
    @classmethod
    def _from_other_shapes(cls, given: Any) -> Any:
        """In Python, a pandas or Polars data frame will do."""
        if isinstance(given, str | PathLike):
            raise ValueError("send the table itself, as sx.read_table or /tables gives it for a file")
        if isinstance(given, list) and given and all(isinstance(row, dict) for row in given):
            names = dict.fromkeys(name for row in given for name in row)
            if len(names) > limits.COLUMNS or len(names) * len(given) > limits.TABLE_CELLS:
                raise ValueError(f"the limits are {limits.COLUMNS:,} columns and {limits.TABLE_CELLS:,} cells")
            return {"columns": [_listed_column(name, [row.get(name) for row in given]) for name in names]}
        if isinstance(given, dict) and given and "columns" not in given:
            return {"columns": [_listed_column(name, values) for name, values in given.items()]}
        if isinstance(given, dict | cls) or not hasattr(given, "columns"):
            return given
        return {"columns": [_column_of(str(name), given[name]) for name in given.columns]}

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if len({len(column.values) for column in self.columns}) > 1:
            raise ValueError("the columns must be equally long")
        if len({column.name for column in self.columns}) < len(self.columns):
            raise ValueError("each column needs a name of its own")
        return self

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    def __repr__(self) -> str:
        columns = ", ".join(f"{column.name} ({column.type})" for column in self.columns)
        return "\n".join([f"A table of {self.rows:,} rows: {columns}", *self.notes])

    __str__ = __repr__

    def to_dict(self) -> dict[str, NDArray[Any]]:
        """The columns by name, as `pandas.DataFrame` takes them."""
        return {column.name: column.values for column in self.columns}

    def column(self, name: str, field: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        names = [column.name for column in self.columns[:30]]
        raise InputError(field, f"The table has no column {name!r}. It has {names}.")


def _listed_column(name: str, values: Any) -> dict[str, Any]:
    if isinstance(values, np.ndarray):
        values = values.tolist()
    if not isinstance(values, list):
        raise ValueError(f"the column {str(name)[:40]!r} must be a list of values")
    kinds = set(map(type, values))
    if not kinds & {str, bool}:
        return {"name": name, "type": "number", "values": values}
    if kinds & {int, float}:
        raise ValueError(f"the column {str(name)[:40]!r} mixes numbers and text; write a missing cell as null")
    return {"name": name, "type": "text", "values": [str(each) if isinstance(each, bool) else each for each in values]}


def _column_of(name: str, series: Any) -> dict[str, Any]:
    values = np.asarray(series)
    if values.dtype.kind in "iuf":
        return {"name": name, "type": "number", "values": values}
    gaps = np.asarray(series.isna() if hasattr(series, "isna") else series.is_null())
    return {
        "name": name,
        "type": "text",
        "values": [None if gap else str(v) for v, gap in zip(values, gaps, strict=True)],
    }
