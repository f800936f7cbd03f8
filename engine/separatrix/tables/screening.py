"""Spotting columns that should not be inputs, and guessing which column is the answer."""

import re
from typing import Literal

import numpy as np

from separatrix import limits
from separatrix.arrays import Floats
from separatrix.tables.table import Column, Table

Flag = Literal["identifier", "many_texts", "constant", "copy"]
REASONS: dict[Flag, str] = {
    "identifier": "it looks like an identifier, different in nearly every row",
    "many_texts": f"it has more than {limits.LEVELS} different texts",
    "constant": "it is the same in every row",
    "copy": "it gives the answer away, being a copy of it",
}

ID_NAME = re.compile(r"(?i:(^|[ _.])(id|no|nr|index|idx|row|key|case))$|[a-z]I[dD]$")
ANSWER_NAME = re.compile(r"class|label|target|species|outcome|diagnosis|survived|response|category", re.IGNORECASE)
CALENDAR_NAME = re.compile(r"day|week|month|year|date", re.IGNORECASE)
STAND_INS = (-99_999, -9_999, -999, -99, 999, 9_999, 99_999)
"""What surveys and instruments write for a missing number."""
FEW_ROWS = 8
"""In a table this short, any column may be unique or match the answer by chance."""


def distinct(column: Column) -> int:
    present = column.values[~column.missing]
    return len(set(present)) if column.type == "text" else len(np.unique(present))


def _has_more_than(count: int, column: Column) -> bool:
    """Distinct values. The first rows of a long column usually settle it."""
    head = column.model_copy(update={"values": column.values[: 5 * count]})
    return distinct(head) > count or distinct(column) > count


def flag_of(column: Column, answers: list[Column], are_classes: bool) -> Flag | None:
    present = int((~column.missing).sum())
    if not _has_more_than(1, column):
        return "constant"
    if any(_is_copy(column, answer, are_classes) for answer in answers):
        return "copy"
    if column.type == "text":
        count = distinct(column)
        return (
            "identifier" if count > 0.8 * present and present >= 4 else "many_texts" if count > limits.LEVELS else None
        )
    steps = np.diff(column.values)
    counts_rows = are_classes and present > FEW_ROWS and column.values[0] in (0, 1) and (steps == 1).all()
    is_named = ID_NAME.search(column.name) and distinct(column) > 0.9 * present and not (steps % 1 > 0).any()
    return "identifier" if counts_rows or is_named else None


def _is_copy(column: Column, answer: Column, are_classes: bool) -> bool:
    both = ~(column.missing | answer.missing)
    if both.sum() < max(2, len(both) / 2):
        return False
    ours, theirs = column.values[both], answer.values[both]
    if column.type == answer.type and (ours == theirs).all():
        return True
    # Classes may be copied under other names, such as a code for each species.
    if not are_classes or _has_more_than(limits.CLASSES, column) or len(ours) <= FEW_ROWS:
        return False
    return len(set(zip(ours, theirs, strict=True))) == len(set(ours)) == len(set(theirs)) < len(ours) / 2


def stand_in(values: Floats) -> int | None:
    """The row of such a number, if it is further from the others than they are from each other."""
    for extreme in (np.fmin.reduce(values), np.fmax.reduce(values)):
        if extreme in STAND_INS:
            others = values[(values != extreme) & ~np.isnan(values)]
            if len(others) >= FEW_ROWS and np.abs(others - extreme).min() > np.ptp(others):
                return int((values == extreme).argmax())
    return None


def holds_classes(column: Column) -> bool:
    count = distinct(column)
    return column.type == "text" or (count <= min(12, len(column.values) / 2) and not (column.values % 1 > 0).any())


def likely_answer(table: Table) -> Column:
    """One named like an answer; else the last that is neither a date nor text of many kinds."""
    usable = [c for c in table.columns if distinct(c) > 1 and (c.type == "number" or not flag_of(c, [], True))]
    named = [column for column in usable if ANSWER_NAME.fullmatch(column.name)]
    undated = [column for column in usable if not CALENDAR_NAME.fullmatch(column.name)]
    return (named or undated or usable or table.columns)[-1]
