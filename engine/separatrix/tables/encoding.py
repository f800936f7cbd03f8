"""How a table's columns become a model's inputs. A fitted model keeps this, so it can read a new raw table."""

from collections import Counter
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from separatrix import limits
from separatrix.arrays import Floats, Ints
from separatrix.data.dataset import Note, class_indices, natural_order
from separatrix.settings import InputError, Name, Number, Settings
from separatrix.tables.numbers import is_number
from separatrix.tables.table import Column, Table


class ColumnCode(Settings):
    """A column of numbers is one input. A column of text is one input of 0 or 1 for each of its `levels`."""

    column: Name
    levels: Annotated[list[str], Field(min_length=1, max_length=limits.LEVELS)] | None = None
    fill: Number | str
    """For a missing cell: the median of the training rows, or their commonest text."""

    @model_validator(mode="after")
    def _fills_in_kind(self) -> Self:
        if (self.levels is None) == isinstance(self.fill, str):
            raise ValueError("fill is a text for a column with levels, and otherwise a number")
        return self

    @classmethod
    def learnt(cls, column: Column, train: Ints) -> Self:
        present = column.values[train][~column.missing[train]]
        if len(present) == 0:
            raise InputError("data.inputs", f"{column.name!r} is missing in every training row. Leave it out.")
        if column.type == "number":
            return cls(column=column.name, fill=float(np.median(present)))
        counts = Counter(present.tolist())
        if len(counts) > limits.LEVELS:
            message = f"{column.name!r} has {len(counts):,} different texts; the limit is {limits.LEVELS}."
            raise InputError("data.inputs", f"{message} Leave it out.")
        levels = [str(level) for level in natural_order(counts)]
        return cls(column=column.name, levels=levels, fill=max(levels, key=lambda level: counts[level]))

    @property
    def inputs(self) -> list[str]:
        return [f"{self.column}={level}"[: limits.NAME_LENGTH] for level in self.levels or ()] or [self.column]

    def apply(self, column: Column, used: Ints | slice, field: str) -> tuple[Floats, list[Note]]:
        """(rows, inputs), and a note on each kind of cell that had to be made up in the `used` rows."""
        missing, notes = column.missing, []
        if gaps := int(missing[used].sum()):
            fill = repr(self.fill) if self.levels else f"{self.fill:.6g}"
            notes.append(_note("filled", f"{_cells(gaps)} missing in {self.column!r}, and filled with {fill}."))
        if self.levels is None:
            return np.where(missing, self.fill, as_numbers(column, field))[:, None], notes
        texts = [str(self.fill) if text is None else text for text in column.as_labels()]
        places = class_indices(texts, self.levels)
        if unseen := int((places[used] < 0).sum()):
            example = str(texts[np.arange(len(texts))[used][places[used].argmin()]])[:40]
            text = f"In {self.column!r}, {_cells(unseen)} unlike any training row's, such as {example!r}"
            notes.append(_note("unseen", f"{text}, and so none of its inputs is on."))
        return (places[:, None] == np.arange(len(self.levels))).astype(np.float64), notes


Encoding = Annotated[list[ColumnCode], Field(min_length=1, max_length=limits.COLUMNS)]


def inputs_of(encoding: list[ColumnCode]) -> list[str]:
    return [name for code in encoding for name in code.inputs]


def encode(table: Table, encoding: list[ColumnCode], used: Ints | slice, field: str) -> tuple[Floats, list[Note]]:
    """Columns are found by name, so their order and any others do not matter."""
    width = len(inputs_of(encoding))
    if width > limits.COLUMNS or width * table.rows > limits.CELLS:
        message = f"That makes {width:,} inputs; the limits are {limits.COLUMNS:,}, and {limits.CELLS:,} rows × inputs."
        raise InputError(field, message)
    pieces, notes = zip(*(code.apply(table.column(code.column, field), used, field) for code in encoding), strict=True)
    return np.hstack(pieces), [note for some in notes for note in some]


def as_numbers(column: Column, field: str) -> Floats:
    if column.type == "number":
        return column.values
    present = np.flatnonzero(~column.missing)
    if len(present) == 0:
        return np.zeros(len(column.values))
    row = next((row for row in present if not is_number(column.values[row])), present[0])
    raise InputError(
        field,
        f"{column.name!r} must hold numbers, but row {row + 1}, counting from 1, has {column.values[row][:40]!r}.",
    )


def _cells(count: int) -> str:
    return "1 cell is" if count == 1 else f"{count:,} cells are"


def _note(code: str, text: str) -> Note:
    return {"code": code, "text": text}
