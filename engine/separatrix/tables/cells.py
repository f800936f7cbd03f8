"""From a file's bytes to rows of text cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from separatrix import limits
from separatrix.jobs import Job
from separatrix.settings import InputError
from separatrix.tables.workbooks import NOT_A_TABLE, read_workbook

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
"""In order of preference: a file split by semicolons has commas too, but seldom the other way round."""
SAMPLE_LINES = 300
TOO_MANY_CELLS = f"The table has more than the limit of {limits.TABLE_CELLS:,} cells."


class Cells(NamedTuple):
    rows: list[list[str]]
    delimiter: str | None
    """None for a workbook."""
    notes: list[str]
    may_cut_numbers: bool = False
    """Whether a decimal comma in the first column would have cut its number in two."""
    other_sheets: tuple[str, ...] = ()


def read_cells(content: bytes, delimiter: str | None, sheet: str | None) -> Job[Cells]:
    if not content.strip():
        raise InputError("file", "The file is empty.")
    if not content.startswith(b"PK\x03\x04"):
        return (yield from _text(content, delimiter))
    rows, chosen, others = yield from read_workbook(content, sheet)
    notes = [f"Read the sheet {chosen!r}; left out {', '.join(map(repr, others))}."] if others else []
    return Cells(rows, None, notes, other_sheets=tuple(others))


def _text(content: bytes, delimiter: str | None) -> Job[Cells]:
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content), include_encodings=ENCODINGS)["encoding"]
    try:
        text = content.decode(encoding or "utf-8").lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError:
        raise InputError("file", f"{NOT_A_TABLE} Text must be UTF-8, UTF-16 or Windows-1252.") from None
    if "\0" in text or re.match(r"\s*(<[?!a-z]|[\[{]\s*[\[{\"]|%PDF)", text):
        raise InputError("file", NOT_A_TABLE)
    notes = ["The text was read as Windows-1252."] if "1252" in (encoding or "") and not content.isascii() else []
    if declared := re.match(r'"?sep=(.)"?(?=[\r\n])', text):
        text, delimiter = text[declared.end() :], delimiter or declared[1]
    yield None
    try:
        delimiter = delimiter or _delimiter(text)
        rows = yield from _rows(text, delimiter)
    except csv.Error as error:
        raise InputError("file", f"The file cannot be split into cells ({error}). Look for a stray quote.") from None
    return Cells(rows, delimiter, notes, delimiter == "," and bool(re.search(r"[\r\n] *-?\d+,", text)))


def _rows(text: str, delimiter: str) -> Job[list[list[str]]]:
    if max(text.count("\n"), text.count("\r")) > limits.ROWS + SAMPLE_LINES:
        raise InputError("file", f"The file has more than the limit of {limits.ROWS:,} lines.")
    if delimiter != " " and text.count(delimiter) > limits.TABLE_CELLS:
        raise InputError("file", TOO_MANY_CELLS)
    rows, cells, unread = [], 0, _split(text, delimiter)
    while some := list(islice(unread, 200)):
        rows += some
        if (cells := cells + sum(map(len, some))) > limits.TABLE_CELLS + limits.COLUMNS:
            raise InputError("file", TOO_MANY_CELLS)
        yield None
    return rows


def _split(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    lines: Iterator[str] = io.StringIO(text, newline=None)
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    strict = strict and text.count('"') % 2 == 1
    for row in reader:
        # A quote that is never closed would swallow the rest of the file into one cell.
        if strict and row and row[-1].count("\n") > 1 and row[-1].count(delimiter) > row[-1].count("\n") // 2:
            start = row[-1].partition("\n")[0][:40]
            raise InputError("file", f"A quote opens at {start!r} and is never closed. Remove it, or close it.")
        yield row


def _delimiter(text: str) -> str:
    """The one that cuts the most lines into equally many cells."""
    sample = "".join(islice(io.StringIO(text[:120_000], newline=None), SAMPLE_LINES))

    def regularity(delimiter: str) -> float:
        rows = [row for row in _split(sample, delimiter, strict=False) if row and not row[0].startswith("#")]
        [(width, count)] = Counter(map(len, rows)).most_common(1) or [(0, 0)]
        if not rows or (delimiter == "," and _is_one_column_with_decimal_commas(rows)):
            return 0
        if width < 2:
            widths = Counter(len(row) for row in rows if len(row) > 1)
            return 0.4 * max(widths.values(), default=0) / max(1, len(rows)) * (delimiter != " ")
        if delimiter == " ":
            # Text has spaces of its own, so they only count where nothing else divides the lines.
            return 0.45 if count > len(rows) / 2 else 0
        # R's header is one cell short of its rows.
        return (count + (len(rows[0]) == width - 1 > 1)) / len(rows)

    return max(DELIMITERS, key=regularity)


def _is_one_column_with_decimal_commas(rows: list[list[str]]) -> bool:
    header, *body = rows
    return len(header) == 1 and all(re.fullmatch(r"-?\d+(,\d+)?", ",".join(row).strip()) for row in body)
