"""A table of counts, such as R writes for Titanic: each row stands for as many cases as its `Freq` says."""

import re

import numpy as np

from separatrix import limits
from separatrix.settings import InputError
from separatrix.tables.table import Column

COUNT_NAME = re.compile(r"freq(uency)?|counts?|n", re.IGNORECASE)


def count_column(columns: list[Column]) -> Column | None:
    """The only column of numbers, if it is named like a count and holds counts."""
    numbers = [column for column in columns if column.type == "number"]
    if len(numbers) != 1 or len(columns) < 3 or not COUNT_NAME.fullmatch(numbers[0].name):
        return None
    values = numbers[0].values
    return numbers[0] if ((values >= 0) & (values == values.round())).all() and values.max() > 1 else None


def expanded(columns: list[Column], counts: Column) -> list[Column]:
    """A row for each case, without the counts."""
    cases = counts.values.sum()
    if cases > limits.ROWS or cases * len(columns) > limits.TABLE_CELLS:
        message = f"{counts.name!r} adds up to {cases:,.0f} cases"
        raise InputError("expand", f"{message}; the limits are {limits.ROWS:,} rows and {limits.TABLE_CELLS:,} cells.")
    repeats = counts.values.astype(np.int64)
    return [each.model_copy(update={"values": each.values.repeat(repeats)}) for each in columns if each is not counts]
