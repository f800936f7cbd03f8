"""Finding the table among the cells: its header, and the rows and columns that are not part of it."""

import re
from collections import Counter
from statistics import median
from typing import NamedTuple

from separatrix import limits
from separatrix.jobs import Job
from separatrix.settings import InputError
from separatrix.tables.cells import TOO_MANY_CELLS, Cells
from separatrix.tables.numbers import MISSING_NUMBER, is_number

SAMPLE = 200
SUMMARY = re.compile(r"(grand )?(total|sum|mean|average)s?:?", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    """Counted from 1, as an editor or a spreadsheet shows it."""
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def __str__(self) -> str:
        return f"line {self.number} ({' '.join(filter(None, self.cells))[:40]!r})"


class Layout(NamedTuple):
    names: list[str]
    columns: list[tuple[str, ...]]
    lines: list[int]
    """The line of the file that each row came from."""
    notes: list[str]
    row_names: list[str] | None


def find_table(found: Cells, header: bool | None) -> Job[Layout]:
    lines = []
    for number, row in enumerate(found.rows, 1):
        row[:] = map(str.strip, row)
        if any(row):
            lines.append(Line(number, row))
        if number % 1000 == 0:
            yield None
    if not lines:
        raise InputError("file", "The file has no rows.")
    if max(len(line.cells) for line in lines) > limits.COLUMNS:
        raise InputError("file", f"The file has more than the limit of {limits.COLUMNS:,} columns.")
    numeric = _numeric_columns(lines)
    head, first = _header(lines, numeric, header)
    notes = _skipped([line for line in lines[:first] if line is not head], "Skipped above the data")
    if head is None:
        if header is None and 0 < first < len(lines) and 1 < len((above := lines[first - 1]).cells) == above.filled:
            raise InputError("header", _too_wide(lines[first], above.filled) + f" Or say that {above} is no header.")
        notes.append("No header was found, so the columns are named x1, x2 and so on.")
    elif not numeric and header is None:
        notes.append(f"Took {head} as the header. With no column of numbers, that is a guess.")
    body = _body(lines[first:], head, numeric, notes)
    if not body:
        raise InputError("file", "The file has a header but no rows.")
    yield None
    if blank := sum(not any(row) for row in found.rows[body[0].number : body[-1].number]):
        notes.append(f"Skipped {blank:,} blank {'row' if blank == 1 else 'rows'}.")
    yield None
    return _columns(head, body, notes, found.may_cut_numbers)


def _numeric_columns(lines: list[Line]) -> list[int]:
    """Judged on the later lines of a sample, which are past any title."""
    sample = lines[:SAMPLE]
    sample = sample[min(len(sample) // 2, 20) :]
    numeric = []
    for column in range(max(len(line.cells) for line in sample)):
        cells = [cell for line in sample for cell in line.cells[column : column + 1] if cell not in MISSING_NUMBER]
        if cells and sum(map(is_number, cells)) >= 0.6 * len(cells):
            numeric.append(column)
    return numeric


def _in(line: Line, columns: list[int]) -> list[str]:
    return [
        line.cells[column]
        for column in columns
        if column < len(line.cells) and line.cells[column] not in MISSING_NUMBER
    ]


def _header(lines: list[Line], numeric: list[int], wanted: bool | None) -> tuple[Line | None, int]:
    """The header, if there is one, and the place among `lines` of the first row of data."""
    top = lines[:SAMPLE]
    usual = median(line.filled for line in top[len(top) // 2 :])
    wide = [place for place, line in enumerate(top) if line.filled > usual / 2 and not line.cells[0].startswith("# ")]
    # One named column beside its row names has a header that is only half full.
    if wide[:1] == [1] and usual == 2 and _heads_row_numbers(top[0]):
        holds_numbers = 1 in numeric and all(map(is_number, _in(top[1], [1])))
        if holds_numbers or top[1].cells[0] in ("0", "1"):
            wide.insert(0, 0)
    first = wide[0] if wide else 0
    if wanted is not None:
        return (lines[first], first + 1) if wanted else (None, first)
    if not numeric or (numeric == [0] and _heads_row_numbers(top[first])):
        repeats = any(
            cell and cell == other
            for line in top[first + 1 :]
            for cell, other in zip(top[first].cells, line.cells, strict=False)
        )
        return (None, first) if repeats else (lines[first], first + 1)

    def is_data(line: Line) -> bool:
        cells = _in(line, numeric)
        numbers = sum(map(is_number, cells))
        if line is top[first]:
            return 0 < numbers == len(cells) and not _numbers_the_columns(line)
        return numbers > len(cells) / 2

    data = next((place for place in wide if is_data(top[place])), len(top))
    named = [place for place in wide if place < data and _in(top[place], numeric)]
    if not named:
        return _commented_header(top, data), next((place for place in range(data) if is_data(top[place])), data)
    # Of two full rows of text, the first holds the names and the second their units.
    head = max(named, key=lambda place: top[place].filled)
    rest = range(head + 1, data)
    if any(cell in ("NA", "?") for cell in top[min(head + 1, len(top) - 1)].cells):
        return top[head], head + 1
    return top[head], next((place for place in rest if not _holds_units(top[place], top[data:], numeric)), data)


def _heads_row_numbers(line: Line) -> bool:
    """R and pandas leave the first name blank. In a table of text, the row numbers are then the only numbers."""
    return line.cells[0] == "" and line.filled == len(line.cells) - 1


def _numbers_the_columns(line: Line) -> bool:
    """pandas heads columns that have no names with 0, 1, 2 and so on."""
    cells = line.cells[1:] if line.cells[0] == "" else line.cells
    return len(cells) > 3 and cells == [str(place) for place in range(len(cells))]


def _has_number(line: Line, numeric: list[int]) -> bool:
    return any(map(is_number, _in(line, numeric)))


def _holds_units(line: Line, rows: list[Line], numeric: list[int]) -> bool:
    """Rather than a first row of data whose numbers are missing or spoilt."""
    if not _in(line, numeric):
        return MISSING_NUMBER.issuperset(line.cells)
    texts = {(column, cell) for column, cell in enumerate(line.cells) if column not in numeric}
    recurs = any(pair in texts and pair[1] not in MISSING_NUMBER for row in rows for pair in enumerate(row.cells))
    return not (recurs or _has_number(line, numeric))


def _commented_header(top: list[Line], data: int) -> Line | None:
    """NumPy writes its header as a comment."""
    if not 0 < data < len(top) or not top[data - 1].cells[0].startswith("#"):
        return None
    line = top[data - 1]
    line.cells[0] = line.cells[0].lstrip("# ")
    if not line.cells[0]:
        del line.cells[0]
    return line if len(line.cells) == len(top[data].cells) else None


def _body(lines: list[Line], head: Line | None, numeric: list[int], notes: list[str]) -> list[Line]:
    def is_remark(line: Line) -> bool:
        return bool(numeric) and not _has_number(line, numeric) and line.filled == 1 < lines[0].filled

    end = len(lines)
    while end > 1 and (is_remark(last := lines[end - 1]) or (numeric and SUMMARY.fullmatch(last.cells[0]))):
        end -= 1
    kept: list[Line] = []
    strays: list[Line] = []
    names = head.cells if head and numeric else None
    for line in lines[:end]:
        first = line.cells[0]
        is_comment = first.startswith("#") and first not in MISSING_NUMBER and not _has_number(line, numeric)
        (strays if (is_comment and numeric) or line.cells == names else kept).append(line)
    notes += _skipped(strays, "Skipped as a comment or a repeated header") + _skipped(
        lines[end:], "Skipped below the data"
    )
    return kept


def _skipped(lines: list[Line], reason: str) -> list[str]:
    more = f" and {len(lines) - 5:,} more" if len(lines) > 5 else ""
    return [f"{reason}: {', '.join(map(str, lines[:5]))}{more}."] if lines else []


def _columns(head: Line | None, body: list[Line], notes: list[str], may_cut_numbers: bool) -> Layout:
    [(usual, _)] = Counter(len(line.cells) for line in body).most_common(1)
    names = head.cells if head else []
    if head and len(names) == usual - 1 and any(line.cells[-1] for line in body[:SAMPLE]):
        if not _has_row_names(body, may_cut_numbers):
            raise InputError("file", _too_wide(next(line for line in body if len(line.cells) == usual), len(names)))
        names = ["", *names]
    width = max(usual, len(names))
    if width * len(body) > limits.TABLE_CELLS:
        raise InputError("file", TOO_MANY_CELLS)
    if head and any(any(line.cells[len(names) :]) for line in body[:SAMPLE]) and len(names) < usual - 1:
        raise InputError("file", _too_wide(next(line for line in body if any(line.cells[len(names) :])), len(names)))
    short = []
    for line in body:
        if len(line.cells) > width and any(line.cells[width:]):
            raise InputError("file", _too_wide(line, width))
        if len(line.cells) < usual:
            short.append(line)
        line.cells.extend([""] * (width - len(line.cells)))
    notes += _skipped(short, "Too short, so their last cells are missing")
    columns = list(zip(*(line.cells for line in body), strict=False))
    named = list(zip([*names, *[""] * width], columns, strict=False))
    notes += [f"Left out the empty column {name!r}." for name, cells in named if name and not any(cells)]
    named = [(name, cells) for name, cells in named if any(cells)]
    row_names = None
    if head and len(named) > 1 and named[0][0] in ("", "Unnamed: 0") and len(set(named[0][1])) == len(body):
        notes.append("Left out the first column, which has no name and holds row names.")
        labels = list(named.pop(0)[1])
        row_names = None if _counts_from(0, labels) or _counts_from(1, labels) else labels
    return Layout(
        _unique([name for name, _ in named], notes),
        [cells for _, cells in named],
        [line.number for line in body],
        notes,
        row_names,
    )


def _counts_from(first: int, names: list[str]) -> bool:
    return all(name == str(row) for row, name in enumerate(names, first))


def _has_row_names(body: list[Line], may_cut_numbers: bool) -> bool:
    """Rather than one column that a decimal comma has cut in two."""
    names = [line.cells[0] for line in body]
    could_be_cut = may_cut_numbers and all("".join(line.cells[:2]).lstrip("-").isdecimal() for line in body)
    return len(set(names)) == len(body) and (_counts_from(1, names) or not could_be_cut)


def _too_wide(line: Line, width: int) -> str:
    return (
        f"There are {len(line.cells)} cells in {line}, but {width} columns. If a value holds the delimiter, "
        "as a decimal comma does, put it in quotes or separate the columns by semicolons."
    )


def _unique(names: list[str], notes: list[str]) -> list[str]:
    unique: dict[str, None] = {}
    copies = Counter[str]()
    for place, given in enumerate(names, 1):
        name = base = " ".join(given.split())[: limits.NAME_LENGTH // 2] or f"x{place}"
        while name in unique:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        if name != base:
            notes.append(f"Two columns are called {base!r}; the later one is now {name!r}.")
        unique[name] = None
    return list(unique)
