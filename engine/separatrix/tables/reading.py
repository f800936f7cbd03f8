"""Reading a file as a table. Nothing is skipped or assumed without a note."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import ConfigDict, Field

from separatrix import limits
from separatrix.arrays import Floats, collector_paused
from separatrix.jobs import Job, advance
from separatrix.settings import InputError, Name, Settings
from separatrix.tables.cells import read_cells
from separatrix.tables.layout import Layout, find_table
from separatrix.tables.numbers import (
    MISSING,
    MISSING_NUMBER,
    Mark,
    is_number,
    marks_that_fit,
    numbers_with,
    odd_negative,
    plain_numbers,
    signs_in,
)
from separatrix.tables.screening import stand_in
from separatrix.tables.spellings import listed, respellings
from separatrix.tables.table import Column, Problem, Table
from separatrix.tables.tallies import count_column, expanded
from separatrix.task import Task

MOST_PROBLEMS = 20
SAMPLE = 2_000
PAUSE_SECONDS = 0.05


class ReadingOptions(Settings):
    """Each is worked out from the file if it is left out."""

    # FastAPI copies these fields into a query's parameters, so they must be complete from the start.
    model_config = ConfigDict(defer_build=False, use_attribute_docstrings=True)

    delimiter: Annotated[str, Field(pattern=r"^[,;|:\t ]$")] | None = None
    """What separates the cells of a line."""
    decimal: Mark | None = None
    """The decimal mark, for numbers such as 1,234 that could have either."""
    header: bool | None = None
    """Whether the first full row names the columns."""
    sheet: Name | None = None
    """Of a workbook. Left out, the fullest visible one."""
    merge_spellings: bool = False
    """Read texts that differ only in case, spacing or a closing full stop, such as Yes and yes, as the commonest."""
    expand: bool = False
    """For a table of texts and a column of counts, such as Freq: repeat each row as often as its count says."""
    missing: Annotated[list[Name], Field(max_length=100)] = []
    """Further texts that stand for a missing cell, such as -999."""


class _Reading(NamedTuple):
    """What a column's own cells say about it."""

    plain: Floats | None
    marks: set[Mark]
    """The decimal marks with which it is a column of numbers."""
    doubtful: str | None
    """A cell such as 1,234 whose value depends on the mark, if both marks fit."""


class ReadTask(Task, ReadingOptions):
    content: bytes

    def job(self, limited: bool = False) -> Job[Table]:
        return _without_collector(self._read())

    def _read(self) -> Job[Table]:
        found = yield from read_cells(self.content, self.delimiter, self.sheet)
        layout = yield from find_table(found, self.header)
        delimiter, notes, others = found.delimiter, found.notes + layout.notes, list(found.other_sheets)
        del found
        yield None
        gaps = MISSING_NUMBER | set(self.missing)
        readings = []
        for cells in layout.columns:
            readings.append(_reading(cells, gaps))
            yield None
        proven = {mark for reading in readings if len(reading.marks) == 1 for mark in reading.marks}
        columns, problems = [], []
        for name, cells, reading in zip(layout.names, layout.columns, readings, strict=True):
            if all(cell in gaps for cell in cells[:SAMPLE]) and all(cell in MISSING for cell in cells):
                notes.append(f"Left out the empty column {name!r}.")
            elif (numbers := self._numbers(name, cells, reading, proven, delimiter, notes)) is not None:
                columns.append(Column.model_construct(name=name, type="number", values=numbers))
                if (row := stand_in(numbers)) is not None:
                    notes.append(f"In {name!r}, {cells[row]} lies far from the rest, and may stand for a missing cell.")
            else:
                columns.append(self._text(name, cells, notes))
                problems += _problems(name, cells, gaps, layout, notes)
            yield None
        if not columns:
            raise InputError("file", "Every cell of the table is missing.")
        columns = self._cases(columns, notes)
        row_names = None if self.expand else layout.row_names
        return Table.model_construct(
            columns=columns, row_names=row_names, notes=notes, problems=problems, other_sheets=others
        )

    def _cases(self, columns: list[Column], notes: list[str]) -> list[Column]:
        if (counts := count_column(columns)) is None:
            if self.expand:
                raise InputError("expand", "That needs columns of text, and one of whole numbers named Freq or count.")
            return columns
        if not self.expand:
            notes.append(f"{counts.name!r} may say how many cases each row stands for. As read, each row is one case.")
            return columns
        notes.append(f"Repeated each row as often as {counts.name!r} says.")
        return expanded(columns, counts)

    def _numbers(
        self,
        name: str,
        cells: Sequence[str],
        reading: _Reading,
        proven: set[Mark],
        delimiter: str | None,
        notes: list[str],
    ) -> Floats | None:
        if not reading.marks:
            return None
        gaps = MISSING_NUMBER | set(self.missing)
        mark: Mark = "." if "." in reading.marks else ","
        if reading.doubtful and not (delimiter is None and reading.plain is not None):
            mark = self.decimal or _likely_mark(name, reading.doubtful, proven, delimiter)
            if not self.decimal and not (mark == "." and reading.plain is not None and delimiter != ";"):
                meaning = "a decimal mark" if mark in reading.doubtful else "grouping thousands"
                notes.append(f"In {name!r}, the mark in {reading.doubtful} was read as {meaning}.")
        if odd := sorted((gaps - MISSING).intersection(cells)):
            notes.append(f"In {name!r}, {', '.join(map(repr, odd))} was read as a missing cell.")
        if mark == "." and reading.plain is not None:
            return reading.plain
        if len(signs := signs_in(cells)) > 1:
            notes.append(f"{name!r} is text, because it mixes the signs {signs}.")
            return None
        if negative := odd_negative(cells):
            notes.append(f"In {name!r}, numbers such as {negative} were read as negative.")
        if signs:
            notes.append(f"In {name!r}, the sign {signs} was dropped.")
        return numbers_with(mark, cells, gaps)

    def _text(self, name: str, cells: Sequence[str], notes: list[str]) -> Column:
        gaps, counts = MISSING | set(self.missing), Counter(cells)
        for gap in gaps:
            del counts[gap]
        # A column of many texts holds names or remarks, and will be no input.
        respelt = respellings(counts) if len(counts) <= 2 * limits.LEVELS else {}
        if respelt:
            done = "merged" if self.merge_spellings else "kept apart"
            notes.append(f"In {name!r}, what look like other spellings were {done}: {listed(respelt)}.")
        meanings = {**(respelt if self.merge_spellings else {}), **dict.fromkeys(gaps)}
        values = np.array(list(map(meanings.get, cells, cells)), dtype=object)
        return Column.model_construct(name=name, type="text", values=values)


def _without_collector(job: Job[Table]) -> Job[Table]:
    """A list for each row would set the garbage collector off again and again, for half of the reading time."""
    while True:
        with collector_paused():
            _, done, table = advance(job, PAUSE_SECONDS)
        if done:
            return table
        yield None


def _reading(cells: Sequence[str], gaps: frozenset[str]) -> _Reading:
    plain = plain_numbers(cells, gaps)
    if plain is not None and np.isnan(plain).all():
        return _Reading(None, set(), None)
    marked = (cell for cell in cells if cell not in gaps and ("." in cell or "," in cell))
    marks: set[Mark] = {".", ","}
    if plain is None:
        marks = marks_that_fit(cell for cell in cells[:SAMPLE] if cell not in gaps)
        marks = marks and marks_that_fit(set(cells) - gaps)
    elif not all("," in marks_that_fit([cell]) for cell in marked):
        return _Reading(plain, {"."}, None)
    doubtful = next((cell for cell in cells if cell not in gaps and ("." in cell or "," in cell)), None)
    return _Reading(plain, marks, doubtful if len(marks) == 2 else None)


def _likely_mark(name: str, cell: str, proven: set[Mark], delimiter: str | None) -> Mark:
    """For a column that fits either mark: what the other columns prove, or else what the delimiter implies."""
    if len(proven) == 1:
        return next(iter(proven))
    if "," not in cell or delimiter == ",":
        return "."
    if delimiter == ";":
        return ","
    message = f"In {name!r}, the comma in {cell} could be a decimal mark or could group thousands. Say which."
    raise InputError("decimal", message)


def _problems(name: str, cells: Sequence[str], gaps: frozenset[str], layout: Layout, notes: list[str]) -> list[Problem]:
    """The cells that spoil a column which is mostly numbers."""
    sample = [cell for cell in cells[:SAMPLE] if cell not in gaps]
    if sum(map(is_number, sample)) <= len(sample) / 2:
        return []
    odd = [row for row, cell in enumerate(cells) if cell not in gaps and not is_number(cell)]
    if odd:
        more = f", and {len(odd) - 1:,} more cells are not numbers" if len(odd) > 1 else ""
        notes.append(f"{name!r} is text, because line {layout.lines[odd[0]]} holds {cells[odd[0]][:40]!r}{more}.")
    elif not marks_that_fit(set(cells) - gaps):
        notes.append(f"{name!r} is text, because it mixes decimal points and decimal commas.")
    return [Problem(row=row, column=name, value=cells[row][:200]) for row in odd[:MOST_PROBLEMS]]
