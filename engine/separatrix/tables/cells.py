"""From a file's bytes to rows of text cells."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from separatrix import limits
from separatrix.settings import InputError

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]
DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
"""In order of preference: a file split by semicolons has commas too, but seldom the other way round."""
SAMPLE_LINES = 300
NOT_A_TABLE = "This is not a table. Save it as CSV or xlsx."


class Cells(NamedTuple):
    rows: list[list[str]]
    delimiter: str | None
    """None for a workbook."""
    notes: list[str]


def read_cells(content: bytes, delimiter: str | None, sheet: str | None) -> Cells:
    if not content.strip():
        raise InputError("file", "The file is empty.")
    return _workbook(content, sheet) if content.startswith(b"PK\x03\x04") else _text(content, delimiter)


def _text(content: bytes, delimiter: str | None) -> Cells:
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
    delimiter = delimiter or _delimiter(text)
    try:
        rows = list(islice(_split(text, delimiter), limits.ROWS + SAMPLE_LINES))
    except csv.Error as error:
        raise InputError("file", f"The file cannot be split into cells ({error}). Look for a stray quote.") from None
    if len(rows) == limits.ROWS + SAMPLE_LINES:
        raise InputError("file", f"The file has more than the limit of {limits.ROWS:,} rows.")
    return Cells(rows, delimiter, notes)


def _split(text: str, delimiter: str, strict: bool = True) -> Iterator[list[str]]:
    lines: Iterator[str] = io.StringIO(text, newline=None)
    if delimiter == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for row in reader:
        # A quote that is never closed would swallow the rest of the file into one cell.
        if strict and row and row[-1].count("\n") > 1 and row[-1].count(delimiter) > row[-1].count("\n") // 2:
            _refuse_if_unclosed(row[-1], text)
        yield row


def _refuse_if_unclosed(cell: str, text: str) -> None:
    if text.count('"') % 2:
        start = cell.partition("\n")[0][:40]
        raise InputError("file", f"A quote opens at {start!r} and is never closed. Remove it, or close it.")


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


def _workbook(content: bytes, sheet: str | None) -> Cells:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _refuse_if_huge(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [each.name for each in workbook.sheets_metadata if str(each.visible).endswith(".Visible")]
        if sheet is not None and sheet not in workbook.sheet_names:
            raise InputError("sheet", f"There is no sheet {sheet!r}. The workbook has {workbook.sheet_names}.")
        sheets = {
            name: workbook.get_sheet_by_name(name, load_merged_cells=False) for name in ([sheet] if sheet else names)
        }
        # A cover sheet or a page of notes often comes first, so the fullest one is taken.
        chosen = max(sheets, key=lambda name: sheets[name].height * sheets[name].width)
        rows = [list(map(_text_of, row)) for row in sheets[chosen].to_python(skip_empty_area=False)]
    except (zipfile.BadZipFile, CalamineError, NotImplementedError, RuntimeError, EOFError, zlib.error):
        raise InputError("file", f"{NOT_A_TABLE} If it is a workbook, it is damaged or locked.") from None
    others = [name for name in sheets if name != chosen and sheets[name].height]
    return Cells(rows, None, [f"Read the sheet {chosen!r}; left out {', '.join(map(repr, others))}."] if others else [])


def _refuse_if_huge(content: bytes) -> None:
    """A small workbook can unpack to gigabytes, or name a far cell that makes a sheet of billions."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if not any(member.filename == "xl/workbook.xml" for member in members):
            raise InputError("file", NOT_A_TABLE)
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise InputError(
                "file", f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES >> 20} MB."
            )
        cells = 0
        for xml in map(archive.read, members):
            letters = {b"A", *re.findall(rb"\sr\s*=\s*[\"']([A-Za-z]+)\d", xml)}
            rows = max(map(int, re.findall(rb"\sr\s*=\s*[\"'][A-Za-z]*(\d{1,12})", xml)), default=0)
            cells += rows * max(sum(26**i * (c - 64) for i, c in enumerate(name.upper()[::-1])) for name in letters)
    if cells > limits.CELLS:
        raise InputError("file", f"The workbook spans {cells:,} cells; the limit is {limits.CELLS:,}.")


def _text_of(cell: Any) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
